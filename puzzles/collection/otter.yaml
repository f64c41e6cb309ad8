format: tutor-puzzle/3
title: Otter
grade: medium
load: 59
seal: s8d4a6600
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
