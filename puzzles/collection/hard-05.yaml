format: tutor-puzzle/1
title: Hard 5
grade: hard
effort: 800
board: |
  ...##...
  #####...
  ####.#..
  ######..
  .######.
  ########
  ###.####
  ####..##
