format: tutor-puzzle/3
title: Garnet
grade: medium
load: 56
seal: s693ba9a6
board: |
  ....##..
  ..#####.
  ####.##.
  ####....
  ######..
  ..######
  ..##.###
  .......#
