format: tutor-puzzle/3
title: Garnet
grade: medium
load: 52
seal: sf5d2718e
board: |
  ....##..
  ..#####.
  ####.##.
  ####....
  ######..
  ..######
  ..##.###
  .......#
