format: tutor-puzzle/3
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
