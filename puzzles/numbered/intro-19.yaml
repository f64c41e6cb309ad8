format: tutor-puzzle/1
title: Intro 19
grade: easy
effort: 48
board: |
  ..####.
  #######
  ###.###
  ####...
  #####..
  #.#####
  ....###
