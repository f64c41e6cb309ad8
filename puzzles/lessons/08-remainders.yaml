format: tutor-lesson/1
title: Remainders in a passage
rules: [remainders]
after: stranding-cut
idea: In a narrow passage, a string must take from each side just that side's remainder.
text: |
  When a string is the only way into an area, count the area. With 12 cells, the string must take exactly 2 of them.
  With 10, it must take none.

  So it cannot join any string there that is longer than the remainder. If the remainder is 0, it cannot join
  any at all. Each such edge gets a wall, one step at a time.
task: Count the sides of a passage, and put up a wall that follows.
