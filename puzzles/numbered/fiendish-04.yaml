format: tutor-puzzle/1
title: Fiendish 4
grade: fiendish
effort: 2434
board: |
  ..#......
  .#######.
  ########.
  ##.###...
  #####..##
  ##..#####
  ########.
  #########
  .########
