format: tutor-puzzle/3
title: 'Listing ways: a whole puzzle'
grade: easy
load: 45
seal: s945aa295
board: |
  #.##....
  ####....
  #####.##
  ##.#####
  ###.####
  #......#
