format: tutor-puzzle/3
title: Oriel
grade: medium
load: 73
seal: s210449c9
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
