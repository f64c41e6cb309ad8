format: tutor-puzzle/3
title: Pentominous 4
genre: pentominous
grade: easy
load: 34
seal: s6587005e
clues: |
  ......P.
  ....YT..
  ........
  ..NX....
  .L......
