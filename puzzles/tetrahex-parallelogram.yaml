format: tutor-puzzle/1
title: Tetrahex parallelogram
pieces: tetrahexes
board: 4x7
