format: tutor-puzzle/1
title: Medium 2
grade: hard
effort: 78
board: |
  ####...
  ####.#.
  .#####.
  ######.
  ###.###
  ##...##
