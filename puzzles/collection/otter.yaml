format: tutor-puzzle/3
title: Otter
grade: medium
load: 63
seal: s2c8d1d5f
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
