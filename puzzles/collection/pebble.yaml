format: tutor-puzzle/3
title: Pebble
grade: intro
load: 8
seal: s4bc74dbe
board: |
  ##....
  ####..
  #.....
  ##.##.
  ######
  .##.#.
