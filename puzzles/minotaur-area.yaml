format: tutor-puzzle/3
title: Minotaur area
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######.
  .##.###
  ###.###
  ###.###
  ###.###
  ###.###
