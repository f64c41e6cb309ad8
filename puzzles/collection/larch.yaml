format: tutor-puzzle/3
title: Larch
grade: medium
load: 27
seal: sbfdffc70
board: |
  ..#...##
  ..######
  #######.
  .###.###
  .....###
