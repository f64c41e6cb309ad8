format: tutor-puzzle/3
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
