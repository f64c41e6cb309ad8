format: tutor-puzzle/3
title: Zephyr
grade: easy
load: 51
seal: s84af08ab
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
