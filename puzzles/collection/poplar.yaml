format: tutor-puzzle/3
title: Poplar
grade: fiendish
load: 474
seal: s085f7ffb
board: |
  ..##.##..
  #.#######
  #.##.####
  #########
  #####.###
  #####...#
  ###.##...
  .#..##...
