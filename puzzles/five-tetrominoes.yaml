format: tutor-puzzle/1
title: Five tetrominoes
pieces: tetrominoes
board: 4x5
