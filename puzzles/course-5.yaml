format: tutor-puzzle/3
title: 'Supposing: a whole puzzle'
grade: medium
load: 58
seal: sbd53e4e3
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
