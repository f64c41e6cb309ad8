format: tutor-puzzle/1
title: Intro 6
grade: intro
effort: 19
board: |
  ###.#.
  ######
  .###.#
  ####..
  ##....
