format: tutor-puzzle/3
title: Pentominous 11
genre: pentominous
grade: hard
load: 117
seal: s796aa2a5
clues: |
  V...F....I
  ..........
  .V..W.....
  ..U....F..
  .....W..Y.
  ..........
  P....L...I
