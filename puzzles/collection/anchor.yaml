format: tutor-puzzle/1
title: Anchor
grade: intro
effort: 11
board: |
  .###...
  .####..
  .##....
  #####.#
  ##.####
  .....##
  .....##
