format: tutor-puzzle/1
title: Fiendish 4
grade: fiendish
effort: 2067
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
