format: tutor-puzzle/3
title: Kanoodle
pieces: kanoodle
board: 5x11
