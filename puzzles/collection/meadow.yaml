format: tutor-puzzle/3
title: Meadow
grade: easy
load: 23
seal: sbddd6b91
board: |
  ..#####.
  ..######
  ..##.###
  ####.##.
  ###.....
