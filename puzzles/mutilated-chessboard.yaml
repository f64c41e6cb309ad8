format: tutor-puzzle/1
title: The mutilated chessboard
pieces: dominoes
repeat: true
board: |
  .#######
  ########
  ########
  ########
  ########
  ########
  ########
  #######.
