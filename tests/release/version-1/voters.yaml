format: tutor-puzzle/1
pieces: districts of 5
grade: intro
effort: 22
voters: |
  ..GG.
  .....
  G...G
  ..GGG
  GG...
