format: tutor-puzzle/1
title: Hard 11
grade: hard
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
