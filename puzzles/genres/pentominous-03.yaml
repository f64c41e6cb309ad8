format: tutor-puzzle/3
title: Pentominous 3
genre: pentominous
grade: easy
load: 29
seal: sc5b4f8f6
clues: |
  .N..L.
  .L....
  ......
  ....F.
  .L..F.
