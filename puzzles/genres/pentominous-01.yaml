format: tutor-puzzle/3
title: Pentominous 1
genre: pentominous
grade: easy
load: 17
seal: sc48e5a45
clues: |
  ..TN..
  ......
  L....V
  ......
  ..XV..
