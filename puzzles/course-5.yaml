format: tutor-puzzle/3
title: 'Supposing: a whole puzzle'
grade: medium
load: 56
seal: s6597b668
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
