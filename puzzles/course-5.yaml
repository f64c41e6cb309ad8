format: tutor-puzzle/3
title: 'Supposing: a whole puzzle'
grade: medium
load: 48
seal: sd3f61b9f
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
