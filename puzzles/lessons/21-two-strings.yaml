format: tutor-lesson/1
title: "A dead end: two strings together"
rules: [two-strings]
dead_end: true
puzzle: course-4
idea: Two strings that cannot both become pieces are a dead end.
text: |
  Each of two strings may have a way, while no way of one goes with any way of the other. They may want the same
  cell, or the same piece.

  List the ways of the tighter string, and for each try to finish the other. If just one pair of ways goes together,
  take it. If none does, that is a dead end.
task: This position is a dead end. Point to either of two strings that cannot both be finished.
