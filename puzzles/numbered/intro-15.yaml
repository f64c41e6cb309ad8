format: tutor-puzzle/1
title: Intro 15
grade: easy
effort: 26
board: |
  ####...
  ####.#.
  .#.###.
  #..####
  #######
  ##.#.##
