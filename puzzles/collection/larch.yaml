format: tutor-puzzle/3
title: Larch
grade: medium
load: 29
seal: sed8ca2f9
board: |
  ..#...##
  ..######
  #######.
  .###.###
  .....###
