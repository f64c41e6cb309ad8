format: tutor-puzzle/1
title: Minotaur area
source: The documentation of Minotaur, by Sebastian Heuchler
board: |
  ######.
  .##.###
  ###.###
  ###.###
  ###.###
  ###.###
