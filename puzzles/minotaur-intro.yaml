format: tutor-puzzle/3
title: Minotaur intro
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ###.#.
  .####.
  ##.##.
  .#####
  .#####
  .##..#
