format: tutor-puzzle/3
title: Zephyr
grade: easy
load: 49
seal: sd8436b29
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
