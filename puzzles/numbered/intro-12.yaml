format: tutor-puzzle/1
title: Intro 12
grade: easy
effort: 16
board: |
  .##.##
  .##.##
  .#####
  ###.##
  ###.##
  ...##.
