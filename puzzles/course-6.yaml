format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: medium
load: 90
seal: s10d58f90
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
