format: tutor-puzzle/1
title: Intro 18
grade: medium
effort: 37
board: |
  ..##.##
  ..#####
  .####..
  #####.#
  ....###
  #######
  ######.
