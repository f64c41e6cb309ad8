format: tutor-puzzle/3
pieces: tetrahexes
title: Nectar
lattice: hexagonal
grade: easy
load: 46
seal: s67e3d53e
board: |
  .##....
  .#.....
  ##....#
  ##..##.
  ######.
  ####...
