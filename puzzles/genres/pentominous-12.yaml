format: tutor-puzzle/3
title: Pentominous 12
genre: pentominous
grade: hard
load: 262
seal: s4a8718a4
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
