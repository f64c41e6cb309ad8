format: tutor-puzzle/3
title: Zephyr
grade: easy
load: 47
seal: sfe8742e5
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
