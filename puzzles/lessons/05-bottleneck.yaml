format: tutor-lesson/1
title: Bottlenecks
rules: [bottleneck]
group: Counting
idea: A string that cannot reach five cells without passing some cell must take that cell.
text: |
  A string may have several exits, and still have only one way to the open board. Block a cell near it with your
  finger, and count what the string can still reach.

  If that is fewer than five cells, the string needs the cell that you blocked.
task: Find a string that cannot do without some cell, and join it to each cell that it needs.
