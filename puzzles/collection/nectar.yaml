format: tutor-puzzle/1
pieces: tetrahexes
title: Nectar
lattice: hexagonal
grade: easy
effort: 45
board: |
  .##....
  .#.....
  ##....#
  ##..##.
  ######.
  ####...
