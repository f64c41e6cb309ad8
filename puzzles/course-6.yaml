format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: medium
load: 98
seal: s49b513d8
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
