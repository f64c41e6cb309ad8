format: tutor-puzzle/1
title: Intro 14
grade: medium
effort: 28
board: |
  ###...
  ###.#.
  ######
  ...###
  ######
  ###...
