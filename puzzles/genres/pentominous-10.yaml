format: tutor-puzzle/3
title: Pentominous 10
genre: pentominous
grade: medium
load: 132
seal: s2a55dd51
clues: |
  ....U..L..
  LP.N.U.N..
  ....U.....
  ..........
  .....N....
  ..N.L.L.VI
  ..V..N....
