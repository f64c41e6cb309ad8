format: tutor-puzzle/2
pieces: tetrominoes:TS
gaps: true
board: |
  #####
  #####
