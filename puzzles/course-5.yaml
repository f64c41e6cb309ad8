format: tutor-puzzle/1
title: 'Supposing: a whole puzzle'
grade: medium
effort: 61
board: |
  .####...
  ####....
  #####...
  ...####.
  ....####
  ....####
  ....####
  .######.
