format: tutor-puzzle/1
title: Medium 6
grade: medium
effort: 165
board: |
  ###....
  ######.
  ...###.
  .####..
  #######
  #######
  .####.#
