format: tutor-puzzle/3
title: Heron
grade: easy
load: 72
seal: s27a01c67
board: |
  ..##.##...
  ..########
  ...#######
  ...##.####
  ...##.###.
  ..###..##.
  ..##...#..
  #####.....
  #####.....
  ##........
