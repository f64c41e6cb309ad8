format: tutor-puzzle/3
title: Ember
grade: easy
load: 24
seal: s4a860021
board: |
  ##...
  ##...
  ##.##
  .####
  #####
  .##.#
