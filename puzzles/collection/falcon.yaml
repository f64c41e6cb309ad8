format: tutor-puzzle/3
title: Falcon
grade: easy
load: 61
seal: s26da4b0e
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
