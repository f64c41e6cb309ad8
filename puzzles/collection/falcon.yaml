format: tutor-puzzle/3
title: Falcon
grade: easy
load: 62
seal: s74fa390b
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
