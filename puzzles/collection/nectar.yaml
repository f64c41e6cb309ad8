format: tutor-puzzle/3
pieces: tetrahexes
title: Nectar
lattice: hexagonal
grade: easy
load: 44
seal: sb6cef455
board: |
  .##....
  .#.....
  ##....#
  ##..##.
  ######.
  ####...
