format: tutor-puzzle/1
title: Intro 12
grade: intro
effort: 22
board: |
  .##.##
  .##.##
  .#####
  ###.##
  ###.##
  ...##.
