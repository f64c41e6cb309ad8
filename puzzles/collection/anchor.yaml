format: tutor-puzzle/3
title: Anchor
grade: easy
load: 15
seal: s85560b2a
board: |
  .###...
  .####..
  .##....
  #####.#
  ##.####
  .....##
  .....##
