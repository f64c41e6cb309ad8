format: tutor-puzzle/1
title: Medium 9
grade: fiendish
effort: 173
board: |
  ######..
  ##.####.
  ########
  ..####.#
  #.#####.
  ##.##...
  #####...
