format: tutor-puzzle/1
title: Hard 11
grade: fiendish
effort: 1414
board: |
  #####..##
  ##.######
  ####.####
  #########
  .##.##.##
  ##.###.##
  ######.##
  .##......
