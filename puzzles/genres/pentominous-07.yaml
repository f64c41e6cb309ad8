format: tutor-puzzle/3
title: Pentominous 7
genre: pentominous
grade: easy
load: 68
seal: s6fb548b7
clues: |
  FYY.......
  .....P...Y
  .....P....
  .W......Z.
  ....U.....
  I...Y.....
  .......FWW
