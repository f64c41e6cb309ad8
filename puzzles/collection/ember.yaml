format: tutor-puzzle/3
title: Ember
grade: medium
load: 20
seal: s89f1d6ee
board: |
  ##...
  ##...
  ##.##
  .####
  #####
  .##.#
