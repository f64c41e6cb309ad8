format: tutor-puzzle/1
title: Intro 3
grade: easy
effort: 9
board: |
  #####
  ####.
  ##.##
  ...##
