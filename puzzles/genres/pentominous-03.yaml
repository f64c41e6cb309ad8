format: tutor-puzzle/3
title: Pentominous 3
genre: pentominous
grade: easy
load: 29
seal: s12908f4f
clues: |
  .N..L.
  .L....
  ......
  ....F.
  .L..F.
