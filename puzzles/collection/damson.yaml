format: tutor-puzzle/3
title: Damson
grade: easy
load: 29
seal: sce17de83
board: |
  .##.....
  ####....
  #######.
  ..######
  ####..##
  #####...
