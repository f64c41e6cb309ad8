format: tutor-puzzle/1
title: Intro 20
grade: easy
effort: 48
board: |
  ####.##.
  ##...###
  ##.#####
  ######..
  ..######
  ###..##.
  #####...
