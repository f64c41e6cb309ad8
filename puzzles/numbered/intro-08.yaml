format: tutor-puzzle/1
title: Intro 8
grade: easy
effort: 14
board: |
  ######
  #####.
  .##...
  .####.
  .#.##.
