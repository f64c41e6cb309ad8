format: tutor-puzzle/3
title: Heron
grade: easy
load: 65
seal: s1efc9c7b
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
