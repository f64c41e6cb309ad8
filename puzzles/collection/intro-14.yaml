format: tutor-puzzle/1
title: Intro 14
grade: easy
effort: 28
board: |
  ###...
  ###.#.
  ######
  ...###
  ######
  ###...
