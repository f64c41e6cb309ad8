format: tutor-puzzle/3
title: Pentominous 2
genre: pentominous
grade: easy
load: 22
seal: scd243e3c
clues: |
  .....
  F..Y.
  .....
  .F..T
  .....
