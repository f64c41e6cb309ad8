format: tutor-puzzle/3
title: Tetrominous 4
genre: tetrominous
grade: hard
load: 210
seal: s52b9172a
clues: |
  .O......
  .....T..
  ......T.
  I..L.O..
  ..O.L..I
  .T......
  ..T.....
  ......L.
