format: tutor-puzzle/1
title: Intro 11
grade: intro
effort: 19
board: |
  ###.##
  ###.##
  .##..#
  ######
  .#.###
  ...##.
