format: tutor-puzzle/3
title: Oriel
grade: medium
load: 73
seal: sb1e88b33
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
