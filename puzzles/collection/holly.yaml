format: tutor-puzzle/3
title: Holly
grade: easy
load: 54
seal: sb80b4d0f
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
