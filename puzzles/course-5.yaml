format: tutor-puzzle/3
title: 'Supposing: a whole puzzle'
grade: medium
load: 48
seal: sc65339d1
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
