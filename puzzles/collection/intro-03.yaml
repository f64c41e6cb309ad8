format: tutor-puzzle/1
title: Intro 3
grade: intro
effort: 9
board: |
  #####
  ####.
  ##.##
  ...##
