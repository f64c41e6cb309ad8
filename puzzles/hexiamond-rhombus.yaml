format: tutor-puzzle/1
title: Hexiamond rhombus
pieces: hexiamonds
board: 6x6
