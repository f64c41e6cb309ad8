format: tutor-puzzle/3
title: Pentominous 9
genre: pentominous
grade: medium
load: 56
seal: sda3f1bad
clues: |
  ........
  ..PP....
  I......F
  ....NP..
  ........
