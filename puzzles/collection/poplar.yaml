format: tutor-puzzle/3
title: Poplar
grade: fiendish
load: 479
seal: s24cf5611
board: |
  ..##.##..
  #.#######
  #.##.####
  #########
  #####.###
  #####...#
  ###.##...
  .#..##...
