format: tutor-puzzle/3
title: Pentominous 11
genre: pentominous
grade: hard
load: 115
seal: s2050d826
clues: |
  V...F....I
  ..........
  .V..W.....
  ..U....F..
  .....W..Y.
  ..........
  P....L...I
