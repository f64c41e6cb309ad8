format: tutor-puzzle/3
title: Pentominous 6
genre: pentominous
grade: easy
load: 42
seal: sc8736883
clues: |
  .N...I..
  ..N.N...
  ...ZV...
  ...Z.U..
  ..Y...V.
