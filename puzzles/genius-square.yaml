format: tutor-puzzle/3
title: Genius Square
# Its cells are labelled as its dice are, where the letter is the row. Give a roll with --open.
pieces: genius-square
labels: {
  a1: "A1", b1: "A2", c1: "A3", d1: "A4", e1: "A5", f1: "A6",
  a2: "B1", b2: "B2", c2: "B3", d2: "B4", e2: "B5", f2: "B6",
  a3: "C1", b3: "C2", c3: "C3", d3: "C4", e3: "C5", f3: "C6",
  a4: "D1", b4: "D2", c4: "D3", d4: "D4", e4: "D5", f4: "D6",
  a5: "E1", b5: "E2", c5: "E3", d5: "E4", e5: "E5", f5: "E6",
  a6: "F1", b6: "F2", c6: "F3", d6: "F4", e6: "F5", f6: "F6"
}
board: 6x6
