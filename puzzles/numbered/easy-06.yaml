format: tutor-puzzle/1
title: Easy 6
grade: medium
effort: 37
board: |
  ...##.
  .#####
  .#####
  ##.#..
  ######
  #..###
