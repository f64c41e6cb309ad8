format: tutor-puzzle/1
title: Medium 17
grade: medium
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
