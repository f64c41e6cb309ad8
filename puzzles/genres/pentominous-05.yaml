format: tutor-puzzle/3
title: Pentominous 5
genre: pentominous
grade: medium
load: 55
seal: s7b6b2ea9
clues: |
  T...V.
  ....N.
  ......
  .Y....
  .L...N
