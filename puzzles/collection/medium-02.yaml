format: tutor-puzzle/1
title: Medium 2
grade: easy
effort: 78
board: |
  ####...
  ####.#.
  .#####.
  ######.
  ###.###
  ##...##
