format: tutor-puzzle/3
title: Zephyr
grade: easy
load: 45
seal: s402bb428
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
