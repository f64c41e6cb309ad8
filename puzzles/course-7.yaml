format: tutor-puzzle/3
title: 'Impossible boards: and a possible one'
grade: easy
load: 35
seal: sf80947ed
board: |
  .....###.
  .#.#.###.
  ##.#..###
  ####.####
  #######..
  ...######
