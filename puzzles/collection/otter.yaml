format: tutor-puzzle/3
title: Otter
grade: medium
load: 54
seal: sd0ad7e56
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
