format: tutor-puzzle/3
title: 'Growing strings: a whole puzzle'
grade: intro
load: 4
seal: s9ba6bc27
board: |
  .###
  .#..
  ####
  ####
  ##..
  #...
