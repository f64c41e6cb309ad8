format: tutor-puzzle/1
title: Fiendish 5
grade: fiendish
effort: 2424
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
