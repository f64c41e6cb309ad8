format: tutor-lesson/1
title: "Pentominous: no twins may touch"
genre: pentominous
rules: [only-way]
of_twins: true
after: pocket
idea: A way is out if it would touch another piece of its shape.
text: |
  List a string's ways as always. If it has a letter, list only that shape.

  Strike out each way that would cover another letter, or lie along a piece or a letter of its own shape.
task: Find a string that has one way left because another would touch a twin, and finish its piece.
