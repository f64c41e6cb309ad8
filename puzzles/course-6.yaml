format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: medium
load: 84
seal: se70694da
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
