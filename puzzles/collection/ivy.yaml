format: tutor-puzzle/3
title: Ivy
grade: hard
load: 101
seal: sfe221caf
board: |
  .......###
  ..##..####
  .###.#####
  .###.##...
  ####..###.
  ###.######
  ##########
  ..######.#
