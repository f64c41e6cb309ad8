# Chosen with `tutor mine`, in the order of their worth. docs/heuristics.md has the method.
name: block
says: Only the P has a 2x2 block.
picture: |
  11
  11
follows: [is a1 P]
---
name: square-pocket
says: With the P gone, a join that shuts in a 2x2 is out.
picture: |
  .##.
  x##x
  .xx.
taken: [P]
follows: [wall b1 c1]
---
name: row-of-four
says: With the I, L and Y gone, no string has four cells in a row.
picture: |
  111#
taken: [I, L, Y]
follows: [wall c1 d1]
---
name: p-pocket
says: With the P gone, a join that shuts in a P is out.
picture: |
  .##.
  x##x
  x#x.
  .x..
taken: [P]
follows: [wall b1 c1]
---
name: niche
says: With the L, U and Z gone, a niche's short side runs straight out.
picture: |
  x##.
  x##x
  .xx.
taken: [L, U, Z]
follows: [join c1 c2]
---
name: hook
says: With the L, U and Z gone, no piece ends in a hook, so its tip joins on.
picture: |
  x#..
  x###
  .xx.
walls: [c2 c1]
taken: [L, U, Z]
follows: [join c2 d2]
---
name: flat-p-pocket
variant_of: p-pocket
says: With the P gone, a join that shuts in a flat P is out.
picture: |
  .##..
  x###x
  .xxx.
walls: [d2 d1]
taken: [P]
follows: [wall b1 c1]
---
name: tunnel-mouth
variant_of: tunnel
says: With the N, V and Y gone, a tunnel runs straight out of its mouth.
picture: |
  .#.x.
  ####x
  .xxx.
walls: [c2 c1]
taken: [N, V, Y]
follows: [join a2 b2, wall b1 b2]
---
name: deep-well
says: With the I and L gone, a deep well's floor is one string.
picture: |
  x#x.
  x#..
  x##x
  .xx.
taken: [I, L]
follows: [join b3 c3]
---
name: tunnel
says: With the N and V gone, a tunnel with a far door must use its near one too.
picture: |
  .#...
  x###x
  .xxx.
walls: [c2 c1]
taken: [N, V]
follows: [join b1 b2]
---
name: notch
says: With the I and L gone, a blind tip takes the notch beside it.
picture: |
  x#..
  x##x
  x#x.
  .x..
taken: [I, L]
follows: [join b2 c2]
---
name: nook
says: A join across a nook would trap four cells, so it is out.
picture: |
  .##.
  x##x
  x##x
  .xx.
follows: [wall b1 c1]
---
name: side-door
says: With the T gone, an alley with one side door runs on past it.
picture: |
  .#.
  x#x
  x#.
  x#x
  .x.
taken: [T]
follows: [join b1 b2]
---
name: trough
says: With the T gone, a trough of three grows at its open end.
picture: |
  .#.x.
  x###x
  .xxx.
taken: [T]
follows: [join b1 b2]
---
name: corner-nook
variant_of: nook
says: A join across a corner nook would trap four cells, so it is out.
picture: |
  .xxx.
  x###x
  x###.
  .x...
follows: [wall c3 d3]
---
name: shelf
says: Only the L, V or Y fills a shelf, and they are gone.
picture: |
  .xxxx.
  x####x
  .xx...
taken: [L, V, Y]
follows: [dead end]
---
name: crook
says: With the N gone, a tip cannot bend through a crook, so it runs straight on.
picture: |
  .##x
  x##x
  x#..
  .x..
walls: [b3 c3]
taken: [N]
follows: [join b1 b2]
---
name: notched-alley
says: Only the I, N or Y fills a notched alley, and they are gone.
picture: |
  x#..
  x##x
  x#x.
  x#x.
  .x..
taken: [I, N, Y]
follows: [dead end]
---
name: square-corner
variant_of: square-pocket
says: With the P gone, a join that traps a corner in a 2x2 is out.
picture: |
  11.
  ##x
  .x.
taken: [P]
follows: [wall a1 a2]
---
name: porch
says: With the V gone, the middle of a porch runs straight out.
picture: |
  x##..
  x###x
  .xxx.
walls: [d2 d1]
taken: [V]
follows: [join c1 c2]
---
name: corner-three
says: A 3 leads nowhere, so the corner beside it takes its other way out.
genre: five-cells
picture: |
  .#.
  ##x
  .x.
clues: [a2 3]
follows: [join b1 b2]
---
name: flanking-threes
says: A 3 leads nowhere, so a cell between two of them runs out from its wall.
genre: five-cells
picture: |
  .#.
  ###
  .x.
clues: [a2 3, c2 3]
follows: [join b1 b2]
---
name: angled-threes
says: A 3 leads nowhere, so a cell with a wall and two 3s takes its last way out.
genre: five-cells
picture: |
  .#.
  ###
  .x.
clues: [b1 3, c2 3]
follows: [join a2 b2]
