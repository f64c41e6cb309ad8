format: tutor-puzzle/3
title: Garnet
grade: medium
load: 50
seal: sc91415cc
board: |
  ....##..
  ..#####.
  ####.##.
  ####....
  ######..
  ..######
  ..##.###
  .......#
