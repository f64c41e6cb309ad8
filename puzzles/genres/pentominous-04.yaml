format: tutor-puzzle/3
title: Pentominous 4
genre: pentominous
grade: easy
load: 34
seal: s10dd8d87
clues: |
  ......P.
  ....YT..
  ........
  ..NX....
  .L......
