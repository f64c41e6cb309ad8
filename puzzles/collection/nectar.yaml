format: tutor-puzzle/3
pieces: tetrahexes
title: Nectar
lattice: hexagonal
grade: easy
load: 45
seal: s7da6f5a5
board: |
  .##....
  .#.....
  ##....#
  ##..##.
  ######.
  ####...
