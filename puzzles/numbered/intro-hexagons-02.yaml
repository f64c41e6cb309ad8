format: tutor-puzzle/1
pieces: tetrahexes
title: Intro hexagons 2
lattice: hexagonal
grade: easy
effort: 9
board: |
  ##..
  ####
  .###
  #.##
