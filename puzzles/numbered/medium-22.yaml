format: tutor-puzzle/1
title: Medium 22
grade: fiendish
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
