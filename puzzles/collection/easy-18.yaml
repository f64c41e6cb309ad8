format: tutor-puzzle/1
title: Easy 18
grade: easy
effort: 95
board: |
  #####.##
  ...#####
  #######.
  ########
  .#.#####
  ..##...#
  ####....
