format: tutor-puzzle/1
title: Minotaur P5
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ###.#.
  ###.##
  .#..##
  ###.#.
  #####.
  .#.###
