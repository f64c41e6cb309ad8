format: tutor-puzzle/3
title: Falcon
grade: easy
load: 66
seal: se2b46304
board: |
  ###.##.###.
  ###########
  ########..#
  ####..####.
  ##...######
  ###..##..##
  .#.....####
  .......###.
  ........#..
