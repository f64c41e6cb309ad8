format: tutor-puzzle/3
title: Poplar
grade: fiendish
load: 475
seal: s15ffcdd8
board: |
  ..##.##..
  #.#######
  #.##.####
  #########
  #####.###
  #####...#
  ###.##...
  .#..##...
