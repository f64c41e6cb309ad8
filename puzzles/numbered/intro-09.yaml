format: tutor-puzzle/1
title: Intro 9
grade: easy
effort: 19
board: |
  ..####
  #####.
  ##.###
  .#.###
  ....##
