format: tutor-puzzle/1
title: Scott's square
source: Dana Scott
board: |
  ########
  ########
  ########
  ###..###
  ###..###
  ########
  ########
  ########
