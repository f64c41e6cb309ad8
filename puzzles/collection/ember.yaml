format: tutor-puzzle/3
title: Ember
grade: medium
load: 20
seal: s73258332
board: |
  ##...
  ##...
  ##.##
  .####
  #####
  .##.#
