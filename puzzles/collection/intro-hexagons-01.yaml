format: tutor-puzzle/1
pieces: tetrahexes
title: Intro hexagons 1
lattice: hexagonal
grade: intro
effort: 8
board: |
  .###
  ###.
  #.##
  #.##
