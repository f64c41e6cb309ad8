format: tutor-puzzle/1
title: Fiendish 5
grade: fiendish
effort: 2508
board: |
  ######.##
  #########
  #####.###
  #########
  #..######
  ##.##.###
  #####..##
  .##.#....
  ..##.....
