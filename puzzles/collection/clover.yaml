format: tutor-puzzle/3
title: Clover
grade: easy
load: 35
seal: sff1c5dc0
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
