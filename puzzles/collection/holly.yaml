format: tutor-puzzle/3
title: Holly
grade: easy
load: 62
seal: s5ca6a853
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
