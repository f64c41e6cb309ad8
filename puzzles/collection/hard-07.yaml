format: tutor-puzzle/1
title: Hard 7
grade: hard
effort: 390
board: |
  ##.##.###
  #########
  ###.#####
  ##..##...
  ##..##...
  #.#####..
  #######..
  ###.##...
