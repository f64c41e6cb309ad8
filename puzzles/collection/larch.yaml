format: tutor-puzzle/3
title: Larch
grade: medium
load: 27
seal: se820e5cd
board: |
  ..#...##
  ..######
  #######.
  .###.###
  .....###
