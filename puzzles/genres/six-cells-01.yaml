format: tutor-puzzle/3
title: Six Cells 1
genre: six-cells
grade: intro
load: 20
seal: sd9355636
clues: |
  3...23
  322..2
  2..221
  21...2
