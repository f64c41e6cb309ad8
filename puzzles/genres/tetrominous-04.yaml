format: tutor-puzzle/3
title: Tetrominous 4
genre: tetrominous
grade: hard
load: 236
seal: s77c143e2
clues: |
  .O......
  .....T..
  ......T.
  I..L.O..
  ..O.L..I
  .T......
  ..T.....
  ......L.
