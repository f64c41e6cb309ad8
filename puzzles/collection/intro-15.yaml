format: tutor-puzzle/1
title: Intro 15
grade: intro
effort: 26
board: |
  ####...
  ####.#.
  .#.###.
  #..####
  #######
  ##.#.##
