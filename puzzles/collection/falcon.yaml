format: tutor-puzzle/1
title: Falcon
grade: easy
effort: 68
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
