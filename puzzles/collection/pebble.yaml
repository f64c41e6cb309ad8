format: tutor-puzzle/3
title: Pebble
grade: intro
load: 8
seal: s2a98423b
board: |
  ##....
  ####..
  #.....
  ##.##.
  ######
  .##.#.
