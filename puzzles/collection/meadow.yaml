format: tutor-puzzle/3
title: Meadow
grade: easy
load: 23
seal: sda14f7bc
board: |
  ..#####.
  ..######
  ..##.###
  ####.##.
  ###.....
