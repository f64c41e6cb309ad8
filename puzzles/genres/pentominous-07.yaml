format: tutor-puzzle/3
title: Pentominous 7
genre: pentominous
grade: easy
load: 64
seal: s87636dfc
clues: |
  FYY.......
  .....P...Y
  .....P....
  .W......Z.
  ....U.....
  I...Y.....
  .......FWW
