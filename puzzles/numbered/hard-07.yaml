format: tutor-puzzle/1
title: Hard 7
grade: fiendish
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
