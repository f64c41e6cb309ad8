format: tutor-puzzle/3
title: Acorn
grade: hard
load: 61
seal: sd331091a
board: |
  ....##.
  ##.###.
  #######
  ##.####
  #.#####
  #.##...
  #......
