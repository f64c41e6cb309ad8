format: tutor-puzzle/1
title: Hard 13
grade: hard
effort: 859
board: |
  #########
  ###..####
  ....#####
  #########
  #####.##.
  ###.#####
  #########
  #.###....
  #.#......
