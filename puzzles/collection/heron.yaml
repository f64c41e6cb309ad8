format: tutor-puzzle/3
title: Heron
grade: easy
load: 66
seal: s4dd1a48f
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
