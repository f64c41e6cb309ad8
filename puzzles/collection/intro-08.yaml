format: tutor-puzzle/1
title: Intro 8
grade: intro
effort: 14
board: |
  ######
  #####.
  .##...
  .####.
  .#.##.
