format: tutor-puzzle/3
title: Meadow
grade: easy
load: 28
seal: s162ad95d
board: |
  ..#####.
  ..######
  ..##.###
  ####.##.
  ###.....
