format: tutor-puzzle/3
title: Meadow
grade: easy
load: 24
seal: s3a60d6a8
board: |
  ..#####.
  ..######
  ..##.###
  ####.##.
  ###.....
