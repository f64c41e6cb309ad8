format: tutor-puzzle/1
title: Hard 4
grade: hard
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
