format: tutor-puzzle/3
title: Pebble
grade: intro
load: 8
seal: sa4fc3a5d
board: |
  ##....
  ####..
  #.....
  ##.##.
  ######
  .##.#.
