format: tutor-puzzle/3
title: Anchor
grade: intro
load: 15
seal: s339b7b80
board: |
  .###...
  .####..
  .##....
  #####.#
  ##.####
  .....##
  .....##
