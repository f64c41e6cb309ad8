format: tutor-puzzle/3
title: 'Listing ways: a whole puzzle'
grade: easy
load: 39
seal: s436594f0
board: |
  #.##....
  ####....
  #####.##
  ##.#####
  ###.####
  #......#
