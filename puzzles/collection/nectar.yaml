format: tutor-puzzle/3
pieces: tetrahexes
title: Nectar
lattice: hexagonal
grade: easy
load: 46
seal: s2397ba8a
board: |
  .##....
  .#.....
  ##....#
  ##..##.
  ######.
  ####...
