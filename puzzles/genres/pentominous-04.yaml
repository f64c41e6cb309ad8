format: tutor-puzzle/3
title: Pentominous 4
genre: pentominous
grade: easy
load: 37
seal: sd76fbce0
clues: |
  ......P.
  ....YT..
  ........
  ..NX....
  .L......
