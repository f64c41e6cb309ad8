name: mined-1
says: In this shape nothing fits.
picture: |
  .#..
  ###x
  .xx.
genre: five-cells
clues: [b1 3, a2 3]
walls: [c2 c1]
follows: [dead end]
---
name: mined-2
says: In this shape a wall stands where it is marked.
picture: |
  .#...
  x#.x.
  x###x
  .x.x.
genre: five-cells
clues: [b1 2, c3 2]
follows: [wall b3 c3]
