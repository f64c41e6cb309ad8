format: tutor-puzzle/3
title: 'Listing ways: a whole puzzle'
grade: easy
load: 42
seal: se5e72389
board: |
  #.##....
  ####....
  #####.##
  ##.#####
  ###.####
  #......#
