format: tutor-puzzle/3
title: Hexiamond rhombus
pieces: hexiamonds
board: 6x6
