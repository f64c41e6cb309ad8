format: tutor-puzzle/1
title: Medium 16
grade: medium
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
