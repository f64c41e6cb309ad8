format: tutor-puzzle/3
title: Ivy
grade: hard
load: 109
seal: s3008c2da
board: |
  .......###
  ..##..####
  .###.#####
  .###.##...
  ####..###.
  ###.######
  ##########
  ..######.#
