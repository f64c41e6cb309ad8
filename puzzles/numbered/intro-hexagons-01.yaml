format: tutor-puzzle/1
pieces: tetrahexes
title: Intro hexagons 1
lattice: hexagonal
grade: easy
effort: 8
board: |
  .###
  ###.
  #.##
  #.##
