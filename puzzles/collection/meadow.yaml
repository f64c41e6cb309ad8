format: tutor-puzzle/1
title: Meadow
grade: easy
effort: 38
board: |
  ..#####.
  ..######
  ..##.###
  ####.##.
  ###.....
