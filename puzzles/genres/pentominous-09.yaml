format: tutor-puzzle/3
title: Pentominous 9
genre: pentominous
grade: medium
load: 56
seal: sc6f30147
clues: |
  ........
  ..PP....
  I......F
  ....NP..
  ........
