format: tutor-puzzle/1
title: Intro 6
grade: intro
effort: 15
board: |
  ###.#.
  ######
  .###.#
  ####..
  ##....
