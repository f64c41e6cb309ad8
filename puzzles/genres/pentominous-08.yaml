format: tutor-puzzle/3
title: Pentominous 8
genre: pentominous
grade: medium
load: 45
seal: s2e9942e8
clues: |
  ........
  LL...T..
  L......P
  ..W...FF
  ........
