format: tutor-puzzle/3
title: First strings
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ##.#.
  #####
  #.#..
