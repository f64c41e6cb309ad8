format: tutor-puzzle/3
title: Pentominous 7
genre: pentominous
grade: easy
load: 65
seal: sf6ae4caf
clues: |
  FYY.......
  .....P...Y
  .....P....
  .W......Z.
  ....U.....
  I...Y.....
  .......FWW
