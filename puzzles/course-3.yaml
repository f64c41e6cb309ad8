format: tutor-puzzle/1
title: 'Listing ways: a whole puzzle'
grade: easy
effort: 32
board: |
  #.##....
  ####....
  #####.##
  ##.#####
  ###.####
  #......#
