format: tutor-puzzle/1
title: First strings
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ##.#.
  #####
  #.#..
