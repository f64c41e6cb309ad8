format: tutor-puzzle/1
title: Intro 19
grade: intro
effort: 48
board: |
  ..####.
  #######
  ###.###
  ####...
  #####..
  #.#####
  ....###
