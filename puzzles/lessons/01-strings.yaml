format: tutor-lesson/1
title: What is a string?
rules: [only-exit, stranding-join, only-way]
told: true
group: Growing strings
idea: Set down only what you know.
text: |
  You must cover the board with pentominoes, the twelve shapes of five cells, using each at most once. Trying pieces
  at random takes long. Instead, set down only what must be true, one small fact at a time.

  A string is a set of cells known to lie in one piece. Join two cells when they must share a piece, and put a wall
  between them when they cannot. A single cell is a string too, and a string of five is a finished piece.
task: For now, just make the move that you are told. Later lessons show how to find such moves.
