format: tutor-puzzle/3
title: Ember
grade: medium
load: 24
seal: s97455539
board: |
  ##...
  ##...
  ##.##
  .####
  #####
  .##.#
