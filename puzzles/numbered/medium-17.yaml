format: tutor-puzzle/1
title: Medium 17
grade: fiendish
effort: 289
board: |
  ####.....
  #####.##.
  #####.##.
  ##.######
  #.####.##
  .##.#..##
  .####.##.
  ..######.
