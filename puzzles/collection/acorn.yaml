format: tutor-puzzle/1
title: Acorn
grade: hard
effort: 72
board: |
  ....##.
  ##.###.
  #######
  ##.####
  #.#####
  #.##...
  #......
