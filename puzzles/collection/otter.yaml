format: tutor-puzzle/3
title: Otter
grade: medium
load: 62
seal: s08b6a2fe
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
