format: tutor-puzzle/3
title: 'Pentominous: a whole puzzle'
genre: pentominous
grade: medium
load: 54
seal: s09af6898
clues: |
  .....I..
  I....U..
  ........
  ..W....F
  ..L.....
