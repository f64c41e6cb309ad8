format: tutor-puzzle/3
title: Pentominous 9
genre: pentominous
grade: medium
load: 57
seal: sc74f1e35
clues: |
  ........
  ..PP....
  I......F
  ....NP..
  ........
