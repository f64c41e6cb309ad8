format: tutor-puzzle/1
title: Otter
grade: medium
effort: 61
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
