format: tutor-puzzle/1
title: Easy 4
grade: easy
effort: 46
board: |
  .#####
  #####.
  ####..
  ...##.
  #####.
  ####..
