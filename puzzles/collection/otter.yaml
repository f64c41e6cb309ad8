format: tutor-puzzle/3
title: Otter
grade: medium
load: 58
seal: s7d272baa
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
