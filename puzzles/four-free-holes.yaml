format: tutor-puzzle/3
title: A square with four free holes
pieces: pentominoes
shapes:
  o: "#"
counts:
  o: 4
board: 8x8
