format: tutor-puzzle/3
title: Minotaur trial 5
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  #####.
  #.####
  ##.###
  .###..
  #####.
  .#.#..
