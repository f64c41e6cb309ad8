format: tutor-puzzle/1
title: Minotaur split
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######
  ####.#
  ###.##
  .##.##
  ...###
  ...#.#
