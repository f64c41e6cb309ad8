format: tutor-puzzle/1
title: Medium 22
grade: medium
effort: 284
board: |
  #....####
  ##..#####
  ##..###..
  ########.
  #####.###
  #####.###
  ####.###.
  ####.##..
  ##..####.
