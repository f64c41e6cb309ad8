format: tutor-puzzle/3
title: Damson
grade: easy
load: 31
seal: s33fc3b5a
board: |
  .##.....
  ####....
  #######.
  ..######
  ####..##
  #####...
