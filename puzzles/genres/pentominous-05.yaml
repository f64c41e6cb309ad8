format: tutor-puzzle/3
title: Pentominous 5
genre: pentominous
grade: easy
load: 36
seal: sbca10484
clues: |
  T...V.
  ....N.
  ......
  .Y....
  .L...N
