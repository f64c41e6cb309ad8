format: tutor-puzzle/3
title: Tetrahex parallelogram
pieces: tetrahexes
board: 4x7
