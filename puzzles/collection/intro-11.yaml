format: tutor-puzzle/1
title: Intro 11
grade: intro
effort: 20
board: |
  ###.##
  ###.##
  .##..#
  ######
  .#.###
  ...##.
