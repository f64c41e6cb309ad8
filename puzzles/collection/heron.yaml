format: tutor-puzzle/3
title: Heron
grade: easy
load: 68
seal: s07a1ab02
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
