format: tutor-puzzle/1
title: 'Growing strings: a whole puzzle'
grade: intro
effort: 3
board: |
  .###
  .#..
  ####
  ####
  ##..
  #...
