format: tutor-puzzle/3
title: Acorn
grade: medium
load: 52
seal: s838bd8fc
board: |
  ....##.
  ##.###.
  #######
  ##.####
  #.#####
  #.##...
  #......
