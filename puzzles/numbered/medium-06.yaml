format: tutor-puzzle/1
title: Medium 6
grade: fiendish
effort: 165
board: |
  ###....
  ######.
  ...###.
  .####..
  #######
  #######
  .####.#
