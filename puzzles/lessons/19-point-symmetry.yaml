format: tutor-lesson/1
title: "A dead end: ten cells upside down"
rules: [point-symmetry]
dead_end: true
of_area: true
idea: Ten cells that look the same upside down cannot hold two different pentominoes.
text: |
  Take a closed area of ten cells, and turn it by half a circle. If it looks the same, then any way of cutting it
  into two pentominoes gives the same shape twice. Trying all pairs shows that.

  You have only one of each, so such an area is a dead end. The 2x5 rectangle is the best known.
task: This position is a dead end. Point to the area that looks the same upside down.
