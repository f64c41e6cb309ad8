format: tutor-puzzle/1
title: Hard 2
grade: hard
effort: 278
board: |
  ##......
  ##.#####
  ########
  ########
  ###.....
  #######.
  ##..###.
