format: tutor-puzzle/1
title: Medium 4
grade: medium
effort: 121
board: |
  ..#..##
  .######
  ..##.#.
  #######
  ######.
  #.####.
