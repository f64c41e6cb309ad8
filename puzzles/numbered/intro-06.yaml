format: tutor-puzzle/1
title: Intro 6
grade: easy
effort: 15
board: |
  ###.#.
  ######
  .###.#
  ####..
  ##....
