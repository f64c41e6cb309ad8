format: tutor-puzzle/1
title: Kanoodle
pieces: kanoodle
board: 5x11
