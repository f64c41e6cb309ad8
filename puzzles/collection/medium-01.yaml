format: tutor-puzzle/1
title: Medium 1
grade: easy
effort: 72
board: |
  ###....
  #####..
  .###.#.
  ###..##
  ####.##
  #######
