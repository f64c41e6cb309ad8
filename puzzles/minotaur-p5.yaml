format: tutor-puzzle/3
title: Minotaur P5
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ###.#.
  ###.##
  .#..##
  ###.#.
  #####.
  .#.###
