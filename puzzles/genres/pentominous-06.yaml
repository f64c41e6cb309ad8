format: tutor-puzzle/3
title: Pentominous 6
genre: pentominous
grade: easy
load: 41
seal: s2e71fefc
clues: |
  .N...I..
  ..N.N...
  ...ZV...
  ...Z.U..
  ..Y...V.
