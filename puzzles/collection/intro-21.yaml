format: tutor-puzzle/1
title: Intro 21
grade: intro
effort: 38
board: |
  .######.
  ###.###.
  ##.##...
  ###.##..
  #####...
  ####.###
  .#######
