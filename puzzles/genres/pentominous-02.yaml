format: tutor-puzzle/3
title: Pentominous 2
genre: pentominous
grade: easy
load: 22
seal: sd6f65ff4
clues: |
  .....
  F..Y.
  .....
  .F..T
  .....
