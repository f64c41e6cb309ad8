format: tutor-lesson/1
title: "A dead end: the wrong area"
rules: [odd-area, piece-supply]
dead_end: true
of_area: true
idea: A closed area must be a multiple of 5.
text: |
  Some positions cannot be finished. Seeing that quickly is half the art, because it shows that whatever led there
  was wrong.

  The plainest dead end is an area, closed in by walls and pieces, whose size is no multiple of 5. Count the small
  areas first.
task: This position is a dead end. Point to the area that shows it.
