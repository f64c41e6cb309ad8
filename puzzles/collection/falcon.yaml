format: tutor-puzzle/3
title: Falcon
grade: easy
load: 60
seal: s83bed3a4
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
