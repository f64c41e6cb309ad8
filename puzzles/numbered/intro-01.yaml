format: tutor-puzzle/1
title: Intro 1
grade: intro
effort: 4
board: |
  .###
  .###
  .##.
  ####
  ##.#
