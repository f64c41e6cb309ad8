format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: medium
load: 81
seal: sc346b2a0
board: |
  #####.#...
  #######...
  #.##.###..
  ###.###...
  ###.#####.
  ###..#####
  .##....###
  .##...###.
  .....###..
  ...####...
  ...##.....
