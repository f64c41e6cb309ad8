format: tutor-puzzle/1
title: Hard 8
grade: fiendish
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
