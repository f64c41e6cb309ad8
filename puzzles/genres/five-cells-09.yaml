format: tutor-puzzle/3
title: Five Cells 9
genre: five-cells
grade: medium
load: 102
seal: sd173fef1
clues: |
  323..2.21.
  .1........
  23...32...
  2.333233.3
  ...13...22
  ........2.
  .31.3..233
