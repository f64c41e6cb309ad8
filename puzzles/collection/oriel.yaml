format: tutor-puzzle/3
title: Oriel
grade: medium
load: 71
seal: s1a0a2d68
board: |
  .########
  ..###.###
  .########
  ...###.##
  .###.##.#
  ####.##.#
  ##.......
  ##.......
  .#.......
