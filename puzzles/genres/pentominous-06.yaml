format: tutor-puzzle/3
title: Pentominous 6
genre: pentominous
grade: easy
load: 42
seal: s4809308d
clues: |
  .N...I..
  ..N.N...
  ...ZV...
  ...Z.U..
  ..Y...V.
