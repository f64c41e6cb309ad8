format: tutor-puzzle/3
title: Damson
grade: easy
load: 29
seal: sfee9a0fb
board: |
  .##.....
  ####....
  #######.
  ..######
  ####..##
  #####...
