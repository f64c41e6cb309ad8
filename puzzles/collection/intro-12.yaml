format: tutor-puzzle/1
title: Intro 12
grade: intro
effort: 16
board: |
  .##.##
  .##.##
  .#####
  ###.##
  ###.##
  ...##.
