format: tutor-puzzle/1
title: Easy puzzle 1
grade: easy
effort: 23
board: |
  ###..#
  ######
  ##..##
  ###...
  ###...
---
format: tutor-puzzle/1
title: Easy puzzle 2
grade: easy
effort: 14
board: |
  ##.###
  ######
  ###.##
  .##...
  .##...
