format: tutor-puzzle/3
title: Pentominous 1
genre: pentominous
grade: easy
load: 17
seal: s17b898a3
clues: |
  ..TN..
  ......
  L....V
  ......
  ..XV..
