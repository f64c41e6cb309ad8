format: tutor-puzzle/3
title: Acorn
grade: medium
load: 44
seal: se1aa8f10
board: |
  ....##.
  ##.###.
  #######
  ##.####
  #.#####
  #.##...
  #......
