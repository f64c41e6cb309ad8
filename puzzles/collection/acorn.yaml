format: tutor-puzzle/3
title: Acorn
grade: medium
load: 43
seal: se510df5d
board: |
  ....##.
  ##.###.
  #######
  ##.####
  #.#####
  #.##...
  #......
