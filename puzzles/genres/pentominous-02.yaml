format: tutor-puzzle/3
title: Pentominous 2
genre: pentominous
grade: easy
load: 22
seal: s69121799
clues: |
  .....
  F..Y.
  .....
  .F..T
  .....
