format: tutor-puzzle/1
title: Ember
grade: easy
effort: 26
board: |
  ##...
  ##...
  ##.##
  .####
  #####
  .##.#
