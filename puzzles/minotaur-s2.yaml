format: tutor-puzzle/1
title: Minotaur S2
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######
  ######
  #.#...
  #.###.
  #####.
  .##...
