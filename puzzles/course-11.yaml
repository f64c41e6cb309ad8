format: tutor-puzzle/3
title: 'The last puzzle'
grade: medium
load: 81
seal: sedbfcd53
board: |
  ..###...
  #######.
  ###.##..
  ##.#####
  #####...
  ..###...
  .##.###.
  .#####..
