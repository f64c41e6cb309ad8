format: tutor-puzzle/1
title: Hard 15
grade: hard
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
