format: tutor-lesson/1
title: Proof by contradiction
rules: [suppose]
depth: 1
group: Supposing
idea: When nothing follows, suppose something, and follow it to a dead end.
text: |
  Sooner or later no rule applies. Then suppose a join or a wall, and go on as if it were true. If you reach a dead
  end, everything since the supposition goes, and you keep its opposite as a fact.

  A good supposition starts a run of forced moves. Try a string with just two exits, or a narrow passage.
task: Follow the supposition to a dead end. Then you keep its opposite.
