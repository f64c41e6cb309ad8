format: tutor-puzzle/3
title: Zephyr
grade: easy
load: 52
seal: s6bf8073e
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
