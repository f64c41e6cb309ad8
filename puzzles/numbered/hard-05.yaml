format: tutor-puzzle/1
title: Hard 5
grade: fiendish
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
