format: tutor-lesson/1
title: "A dead end: no home"
rules: [no-home]
dead_end: true
idea: A piece that must be used, and has no place left, is a dead end.
text: |
  If every piece must be used, a position can fail while each string still looks healthy. Some piece has simply
  nowhere left to go.

  Try the long I and the wide X first.
task: Every piece must be used, and this is a dead end. Point to the piece that has no home.
