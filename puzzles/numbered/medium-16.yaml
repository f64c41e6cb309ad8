format: tutor-puzzle/1
title: Medium 16
grade: fiendish
effort: 218
board: |
  ##.#.####
  ##.##.##.
  ##.#####.
  ####.##..
  ######...
  ######...
  #######..
  ###..##..
