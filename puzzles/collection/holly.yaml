format: tutor-puzzle/3
title: Holly
grade: easy
load: 54
seal: s970455ba
board: |
  ..###....
  .######..
  .##.##...
  ...###...
  ...######
  ########.
  ..######.
  ..#####..
  ..##.##..
