format: tutor-puzzle/3
title: Pentominous 1
genre: pentominous
grade: easy
load: 17
seal: sb182ee61
clues: |
  ..TN..
  ......
  L....V
  ......
  ..XV..
