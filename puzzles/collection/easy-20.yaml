format: tutor-puzzle/1
title: Easy 20
grade: medium
effort: 160
board: |
  #######.
  ####..#.
  ###.#...
  #####...
  ######..
  ####..##
  #.######
