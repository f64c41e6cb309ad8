format: tutor-puzzle/1
title: Easy 20
grade: easy
effort: 156
board: |
  #######.
  ####..#.
  ###.#...
  #####...
  ######..
  ####..##
  #.######
