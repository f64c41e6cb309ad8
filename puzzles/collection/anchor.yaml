format: tutor-puzzle/3
title: Anchor
grade: easy
load: 15
seal: s1b306424
board: |
  .###...
  .####..
  .##....
  #####.#
  ##.####
  .....##
  .....##
