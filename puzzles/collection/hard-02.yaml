format: tutor-puzzle/1
title: Hard 2
grade: medium
effort: 324
board: |
  ##......
  ##.#####
  ########
  ########
  ###.....
  #######.
  ##..###.
