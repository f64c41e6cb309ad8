format: tutor-puzzle/3
title: 'Counting: a whole puzzle'
grade: easy
load: 13
seal: s368bbb53
board: |
  .#.....
  ###.##.
  ######.
  .####.#
  .##.###
  ..#.##.
