format: tutor-puzzle/3
title: Pentominous 5
genre: pentominous
grade: easy
load: 35
seal: sbbf5f3f1
clues: |
  T...V.
  ....N.
  ......
  .Y....
  .L...N
---
format: tutor-puzzle/3
title: Five Cells 5
genre: five-cells
grade: easy
load: 35
seal: s55ed27a8
clues: |
  32323.3.
  ...131..
  ........
  ..131...
  .3.33222
---
format: tutor-puzzle/3
title: Walls and a hole
given:
- - split
  - c3
  - d3
genre: pentominous
board: |
  .#####
  ######
  ######
  ######
  ######
  ######
clues: |
  ......
  F...Y.
  ......
  .F...T
  ......
  ......
---
format: tutor-puzzle/3
pieces: ''
shapes:
  dot:
  - '#'
  bar:
  - '##'
counts:
  dot: 1-2
  bar: any
board: |
  ####
  ####
---
format: tutor-puzzle/3
pieces: ''
shapes:
  bar:
  - '##'
repeat: true
placed:
- bar a1 b1
turns: false
board: |
  ###
  ###
---
format: tutor-puzzle/3
pieces: LNPTUVZ+tetrominoes:ILS
title: Calendar, Sunday 14 March
labels:
  a1: Jan
  b1: Feb
  c1: Mar
  d1: Apr
  e1: May
  f1: Jun
  a2: Jul
  b2: Aug
  c2: Sep
  d2: Oct
  e2: Nov
  f2: Dec
  a3: '1'
  b3: '2'
  c3: '3'
  d3: '4'
  e3: '5'
  f3: '6'
  g3: '7'
  a4: '8'
  b4: '9'
  c4: '10'
  d4: '11'
  e4: '12'
  f4: '13'
  g4: '14'
  a5: '15'
  b5: '16'
  c5: '17'
  d5: '18'
  e5: '19'
  f5: '20'
  g5: '21'
  a6: '22'
  b6: '23'
  c6: '24'
  d6: '25'
  e6: '26'
  f6: '27'
  g6: '28'
  a7: '29'
  b7: '30'
  c7: '31'
  d7: Sun
  e7: Mon
  f7: Tue
  g7: Wed
  e8: Thu
  f8: Fri
  g8: Sat
board: |
  ##.###.
  ######.
  #######
  ######.
  #######
  #######
  ###.###
  ....###
---
format: tutor-puzzle/3
title: Canyon
grade: intro
load: 5
seal: s52277719
board: |
  .##...
  .##.##
  ######
  ..##..
  ..#...
