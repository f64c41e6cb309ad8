format: tutor-puzzle/3
title: Pentominous 8
genre: pentominous
grade: medium
load: 46
seal: s29582f25
clues: |
  ........
  LL...T..
  L......P
  ..W...FF
  ........
