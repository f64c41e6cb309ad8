format: tutor-puzzle/3
title: Pentominous 12
genre: pentominous
grade: hard
load: 261
seal: s860b394f
clues: |
  ..T....L..
  ...T......
  .N......F.
  ..F....ZF.
  ..F.TZ....
  ....TT.P..
  .LN....U..
  .P......U.
  ......W...
  ..V....L..
