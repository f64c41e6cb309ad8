format: tutor-puzzle/1
title: Minotaur intro
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ###.#.
  .####.
  ##.##.
  .#####
  .#####
  .##..#
