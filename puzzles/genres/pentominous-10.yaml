format: tutor-puzzle/3
title: Pentominous 10
genre: pentominous
grade: medium
load: 131
seal: s53ec87a9
clues: |
  ....U..L..
  LP.N.U.N..
  ....U.....
  ..........
  .....N....
  ..N.L.L.VI
  ..V..N....
