# Made by: tutor tune -o heuristics/by-eye.yaml --heuristic tests/fixtures/profile-1.yaml --boards 600 --generations 50
format: tutor-profile/1
description: "Only what a person can see: no look ahead, and no second tries."

# The rules, in the order in which they are tried. `tutor rules` says what each does.
rules:
  - odd-area
  - piece-supply
  - colours
  - point-symmetry
  - no-room
  - only-exit
  - just-enough-room
  - pocket
  - bottleneck
  - stranding-cut
  - remainders
  - stranding-join
  - piece-taken
  - nothing-fits
  - only-way
  - no-home
  - one-home
  - common-cell
  - out-of-reach
  - one-shape
  - blocked
  - two-strings

most_ways: 12               # the most ways that one step may list
patience: 0                 # the most ways worth listing when several of them stay open
sole_patience: 9            # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins, walls and shapes; if false, only placements
case_ways: 12               # suppose whole placements, where a string or piece has no more ways than this
nesting: 1.342              # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 0                # look ahead on this many of the best suppositions; 0 for none
backtracking: 0             # thousands of operations that a look ahead may spend on backtracking
playouts: 0                 # tries at shortening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  placement: 0.807          # it supposes one of a string's few ways
  home: -1.118              # it supposes one of a piece's few homes
  shape: 1.317              # it supposes which piece a string becomes
  joined-size: 0.047        # the two strings' joint size, as a share of a piece
  string-size: 0.359        # the tighter string's size, as a share of a piece
  exits: 1.996              # log of that string's exits
  other-exits: -0.462       # log of the other string's exits
  exits-after: 0.307        # log of the joined string's exits
  passage: -2.617           # the two strings cut their area in two
  few-ways: 1.701           # log of the string's ways, counted no further than 13
  distance: -0.347          # log of the distance from the last supposition
  area: -1.017              # log of the size of the closed area
