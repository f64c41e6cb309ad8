format: tutor-puzzle/3
title: 'Supposing: a whole puzzle'
grade: medium
load: 55
seal: saaf03dfa
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
