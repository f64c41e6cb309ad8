format: tutor-lesson/1
title: Joins that strand an area
rules: [stranding-join]
idea: Two strings stay apart if joining them would leave areas that pieces cannot fill.
text: |
  Two cells side by side can block a passage. If they were one string, it would have to mend both sides: from each
  it must take the remainder, which is what is left over from a multiple of 5.

  Add those remainders to the string's own length. If that makes more than five, the join is impossible, so put a
  wall there.
task: Find a join that would strand an area, and put a wall there.
