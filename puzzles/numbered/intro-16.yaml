format: tutor-puzzle/1
title: Intro 16
grade: easy
effort: 24
board: |
  .###.##
  .#####.
  #...##.
  ###.###
  #####.#
  .#####.
