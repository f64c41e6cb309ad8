format: tutor-puzzle/3
title: Holly
grade: easy
load: 61
seal: s5c87bc3e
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
