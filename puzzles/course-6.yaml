format: tutor-puzzle/3
title: 'Patterns: a whole puzzle'
grade: easy
load: 88
seal: s5a5a63ab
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
