format: tutor-puzzle/1
title: Medium 1
grade: medium
effort: 72
board: |
  ###....
  #####..
  .###.#.
  ###..##
  ####.##
  #######
