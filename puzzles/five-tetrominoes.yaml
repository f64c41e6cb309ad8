format: tutor-puzzle/3
title: Five tetrominoes
pieces: tetrominoes
board: 4x5
