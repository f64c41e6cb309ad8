format: tutor-puzzle/3
title: Minotaur split
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######
  ####.#
  ###.##
  .##.##
  ...###
  ...#.#
