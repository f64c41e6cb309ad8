format: tutor-puzzle/1
title: Intro 9
grade: intro
effort: 19
board: |
  ..####
  #####.
  ##.###
  .#.###
  ....##
