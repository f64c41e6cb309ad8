format: tutor-puzzle/3
title: Poplar
grade: fiendish
load: 479
seal: s0bc5ff78
board: |
  ..##.##..
  #.#######
  #.##.####
  #########
  #####.###
  #####...#
  ###.##...
  .#..##...
