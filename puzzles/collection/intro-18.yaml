format: tutor-puzzle/1
title: Intro 18
grade: easy
effort: 37
board: |
  ..##.##
  ..#####
  .####..
  #####.#
  ....###
  #######
  ######.
