format: tutor-puzzle/1
title: Easy 18
grade: easy
effort: 78
board: |
  #####.##
  ...#####
  #######.
  ########
  .#.#####
  ..##...#
  ####....
