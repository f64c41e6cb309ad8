format: tutor-puzzle/3
title: Minotaur S2
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######
  ######
  #.#...
  #.###.
  #####.
  .##...
