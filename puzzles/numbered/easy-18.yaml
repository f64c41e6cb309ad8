format: tutor-puzzle/1
title: Easy 18
grade: hard
effort: 95
board: |
  #####.##
  ...#####
  #######.
  ########
  .#.#####
  ..##...#
  ####....
