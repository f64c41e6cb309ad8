format: tutor-puzzle/1
title: Ivy
grade: hard
effort: 114
board: |
  .......###
  ..##..####
  .###.#####
  .###.##...
  ####..###.
  ###.######
  ##########
  ..######.#
