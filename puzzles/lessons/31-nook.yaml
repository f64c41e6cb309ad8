format: tutor-lesson/1
title: "Nooks"
rules: [nook, corner-nook]
after: bottleneck
idea: Two cells that shut in four others stay apart.
text: |
  Two cells at the mouth of a nook may shut in just four. If they were one string, it would have to take those four
  too, which makes six.

  Counting shows that each time. Knowing the shape saves you the count, and it holds whichever pieces are free.
task: Find the pattern, turned or flipped, and put up its wall.
