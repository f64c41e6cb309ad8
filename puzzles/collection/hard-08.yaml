format: tutor-puzzle/1
title: Hard 8
grade: hard
effort: 970
board: |
  .###.....
  .####.#.#
  .######.#
  ...######
  #########
  .########
  ###...###
  ##....###
