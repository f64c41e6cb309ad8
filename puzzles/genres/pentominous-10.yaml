format: tutor-puzzle/3
title: Pentominous 10
genre: pentominous
grade: medium
load: 118
seal: s856c9cb4
clues: |
  ....U..L..
  LP.N.U.N..
  ....U.....
  ..........
  .....N....
  ..N.L.L.VI
  ..V..N....
