format: tutor-puzzle/1
title: Fiendish 3
grade: fiendish
effort: 2201
board: |
  .####.##.
  #########
  .#######.
  #########
  ########.
  ##.##..##
  .....#.##
  ...######
  ...######
