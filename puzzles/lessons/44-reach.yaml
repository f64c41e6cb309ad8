format: tutor-lesson/1
title: "Pentominous: how far an I reaches"
genre: pentominous
rules: [common-cell]
after: pocket
of_reach: true
idea: An I with little room on one side of its clue must reach out on the other.
text: |
  Once an I can lie only one way round, do not list its places. Count the room on one side of its clue. If there is room
  for one cell below, then at least three lie above, wherever it ends.
task: Find an I that is short of room on one side, and join the cells that it must reach.
