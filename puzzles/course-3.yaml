format: tutor-puzzle/3
title: 'Listing ways: a whole puzzle'
grade: easy
load: 46
seal: s80dd1058
board: |
  #.##....
  ####....
  #####.##
  ##.#####
  ###.####
  #......#
