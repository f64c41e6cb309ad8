format: tutor-puzzle/3
title: Pebble
grade: intro
load: 8
seal: s90e1a4f3
board: |
  ##....
  ####..
  #.....
  ##.##.
  ######
  .##.#.
