format: tutor-puzzle/3
title: Pentominous 1
genre: pentominous
grade: easy
load: 18
seal: s40f240ad
clues: |
  ..TN..
  ......
  L....V
  ......
  ..XV..
