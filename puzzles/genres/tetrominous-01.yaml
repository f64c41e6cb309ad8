format: tutor-puzzle/3
title: Tetrominous 1
genre: tetrominous
grade: easy
load: 28
seal: sdad281d2
clues: |
  S..I..
  .....L
  L.....
  ..I..L
