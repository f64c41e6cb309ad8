format: tutor-puzzle/3
title: Anchor
grade: intro
load: 16
seal: s6cb06537
board: |
  .###...
  .####..
  .##....
  #####.#
  ##.####
  .....##
  .....##
