format: tutor-puzzle/3
title: Ivy
grade: hard
load: 112
seal: sc71c0da6
board: |
  .......###
  ..##..####
  .###.#####
  .###.##...
  ####..###.
  ###.######
  ##########
  ..######.#
