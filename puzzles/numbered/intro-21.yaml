format: tutor-puzzle/1
title: Intro 21
grade: easy
effort: 38
board: |
  .######.
  ###.###.
  ##.##...
  ###.##..
  #####...
  ####.###
  .#######
