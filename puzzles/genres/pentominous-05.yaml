format: tutor-puzzle/3
title: Pentominous 5
genre: pentominous
grade: easy
load: 35
seal: sbbf5f3f1
clues: |
  T...V.
  ....N.
  ......
  .Y....
  .L...N
