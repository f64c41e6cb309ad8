format: tutor-puzzle/1
pieces: districts of 5
grade: easy
effort: 22
voters: |
  ..GG.
  .....
  G...G
  ..GGG
  GG...
