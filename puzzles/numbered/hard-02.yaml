format: tutor-puzzle/1
title: Hard 2
grade: fiendish
effort: 324
board: |
  ##......
  ##.#####
  ########
  ########
  ###.....
  #######.
  ##..###.
