format: tutor-puzzle/1
title: Easy 6
grade: easy
effort: 37
board: |
  ...##.
  .#####
  .#####
  ##.#..
  ######
  #..###
