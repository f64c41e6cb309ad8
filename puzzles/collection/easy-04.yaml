format: tutor-puzzle/1
title: Easy 4
grade: intro
effort: 46
board: |
  .#####
  #####.
  ####..
  ...##.
  #####.
  ####..
