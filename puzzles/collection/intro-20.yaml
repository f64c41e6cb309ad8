format: tutor-puzzle/1
title: Intro 20
grade: intro
effort: 48
board: |
  ####.##.
  ##...###
  ##.#####
  ######..
  ..######
  ###..##.
  #####...
