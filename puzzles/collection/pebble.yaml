format: tutor-puzzle/1
title: Pebble
grade: intro
effort: 5
board: |
  ##....
  ####..
  #.....
  ##.##.
  ######
  .##.#.
