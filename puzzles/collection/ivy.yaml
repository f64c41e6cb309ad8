format: tutor-puzzle/3
title: Ivy
grade: hard
load: 111
seal: s690227ce
board: |
  .......###
  ..##..####
  .###.#####
  .###.##...
  ####..###.
  ###.######
  ##########
  ..######.#
