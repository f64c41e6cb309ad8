format: tutor-puzzle/1
title: Medium 9
grade: medium
effort: 173
board: |
  ######..
  ##.####.
  ########
  ..####.#
  #.#####.
  ##.##...
  #####...
