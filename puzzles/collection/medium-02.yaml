format: tutor-puzzle/1
title: Medium 2
grade: medium
effort: 76
board: |
  ####...
  ####.#.
  .#####.
  ######.
  ###.###
  ##...##
