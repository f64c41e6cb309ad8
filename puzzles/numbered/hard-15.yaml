format: tutor-puzzle/1
title: Hard 15
grade: fiendish
effort: 1233
board: |
  ...###..#
  ....##..#
  ##..#####
  ###.#####
  ######.##
  #########
  #######..
  .#######.
  #####.##.
