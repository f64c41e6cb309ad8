format: tutor-puzzle/1
title: Hard 4
grade: fiendish
effort: 615
board: |
  ###..###
  ###..###
  .#######
  ###.##..
  #######.
  .####.#.
  #####...
  ####....
