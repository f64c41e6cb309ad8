format: tutor-puzzle/3
title: Pentominous 3
genre: pentominous
grade: easy
load: 29
seal: se329419c
clues: |
  .N..L.
  .L....
  ......
  ....F.
  .L..F.
