format: tutor-puzzle/3
title: Pentominous 12
genre: pentominous
grade: hard
load: 264
seal: s8c94cdce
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
