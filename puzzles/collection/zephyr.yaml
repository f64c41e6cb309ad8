format: tutor-puzzle/1
title: Zephyr
grade: easy
effort: 48
board: |
  ......#
  ..#####
  .######
  ###.###
  ##..###
  ###.##.
  ###.##.
  ##.....
