format: tutor-puzzle/3
title: Larch
grade: easy
load: 32
seal: s5d64122b
board: |
  ..#...##
  ..######
  #######.
  .###.###
  .....###
