format: tutor-puzzle/3
title: Otter
grade: medium
load: 51
seal: sc39acc52
board: |
  .######
  .######
  ###..##
  ##.....
  .##....
  #######
  #######
  .##.###
