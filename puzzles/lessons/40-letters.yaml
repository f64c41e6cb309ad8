format: tutor-lesson/1
title: "Pentominous: letters that touch"
genre: pentominous
rules: [letters]
group: Pentominous
after: strings
idea: Strings that touch join if they have the same letter, and are parted if their letters differ.
text: |
  In Pentominous the pieces may repeat, but two of one shape may not share an edge. A letter gives the shape of the
  piece over its cell.

  So different letters are never in one piece. And if two strings with the same letter touch, they must be one piece,
  or else two of that shape would touch.
task: Find two strings with letters that touch, and join or part them.
