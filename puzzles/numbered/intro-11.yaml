format: tutor-puzzle/1
title: Intro 11
grade: easy
effort: 19
board: |
  ###.##
  ###.##
  .##..#
  ######
  .#.###
  ...##.
