format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: medium
load: 97
seal: sf216fe39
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
