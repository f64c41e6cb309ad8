format: tutor-puzzle/1
title: Fiendish 4
grade: fiendish
effort: 7744
board: |
  ..#..####
  .#####.##
  .#.######
  #########
  ######.#.
  ##.######
  ##...####
  ...######
  ....#####
