format: tutor-puzzle/1
title: Easy 20
grade: fiendish
effort: 160
board: |
  #######.
  ####..#.
  ###.#...
  #####...
  ######..
  ####..##
  #.######
