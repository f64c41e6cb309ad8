format: tutor-puzzle/1
title: Intro 16
grade: intro
effort: 24
board: |
  .###.##
  .#####.
  #...##.
  ###.###
  #####.#
  .#####.
