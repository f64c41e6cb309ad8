format: tutor-puzzle/1
title: Fiendish 3
grade: fiendish
effort: 1948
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
