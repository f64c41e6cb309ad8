format: tutor-puzzle/1
title: Medium 4
grade: fiendish
effort: 121
board: |
  ..#..##
  .######
  ..##.#.
  #######
  ######.
  #.####.
