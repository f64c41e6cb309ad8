format: tutor-puzzle/1
title: Hard 13
grade: fiendish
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
