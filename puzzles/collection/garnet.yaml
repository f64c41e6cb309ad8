format: tutor-puzzle/3
title: Garnet
grade: medium
load: 50
seal: s5bf8112f
board: |
  ....##..
  ..#####.
  ####.##.
  ####....
  ######..
  ..######
  ..##.###
  .......#
