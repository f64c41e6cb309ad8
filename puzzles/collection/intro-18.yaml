format: tutor-puzzle/1
title: Intro 18
grade: intro
effort: 29
board: |
  ..##.##
  ..#####
  .####..
  #####.#
  ....###
  #######
  ######.
