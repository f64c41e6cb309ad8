format: tutor-puzzle/3
title: Tetrominous 1
genre: tetrominous
grade: easy
load: 32
seal: s265374af
clues: |
  S..I..
  .....L
  L.....
  ..I..L
