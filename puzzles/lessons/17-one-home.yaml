format: tutor-lesson/1
title: A piece with one home
rules: [one-home]
idea: A piece that must be used, and has one place left, goes there.
text: |
  When the board has just enough cells for all the pieces, every piece must be used. Then you can turn the question
  round, and ask where a piece can go. Each such place is a home.

  Begin with the awkward ones, such as the X and the I. Strike out each place that would close off a wrong area.
task: Every piece must be used. Find one with a single home, and place it.
