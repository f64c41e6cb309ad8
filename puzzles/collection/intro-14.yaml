format: tutor-puzzle/1
title: Intro 14
grade: intro
effort: 24
board: |
  ###...
  ###.#.
  ######
  ...###
  ######
  ###...
