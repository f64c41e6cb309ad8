format: tutor-puzzle/3
title: Pentominous 9
genre: pentominous
grade: medium
load: 56
seal: s890b306d
clues: |
  ........
  ..PP....
  I......F
  ....NP..
  ........
