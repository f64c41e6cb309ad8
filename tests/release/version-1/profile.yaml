# Made by: tutor tune minotaur-s2 minotaur-intro minotaur-split -o profile.yaml --generations 1 --threads 1
format: tutor-profile/1
description: "Tuned from plain."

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
patience: 9                 # the most ways worth listing when several of them stay open
sole_patience: 12           # the same, when just one stays open
pair_patience: 12           # the same, for two strings together when several stay open
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins, walls and shapes; if false, only placements
case_ways: 6                # suppose whole placements, where a string or piece has no more ways than this
nesting: 0.194              # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 24               # look ahead on this many of the best suppositions; 0 for none
backtracking: 3000          # thousands of operations that a look ahead may spend on backtracking
playouts: 48                # tries at shortening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  placement: -0.03          # it supposes one of a string's few ways
  home: -0.184              # it supposes one of a piece's few homes
  shape: -0.017             # it supposes which piece a string becomes
  joined-size: -0.206       # the two strings' joint size, as a share of a piece
  string-size: -0.134       # the tighter string's size, as a share of a piece
  exits: -0.079             # log of that string's exits
  other-exits: 0.156        # log of the other string's exits
  exits-after: 0.008        # log of the joined string's exits
  passage: -0.109           # the two strings cut their area in two
  few-ways: -0.107          # log of the string's ways, counted no further than 13
  distance: -0.135          # log of the distance from the last supposition
  area: 0.166               # log of the size of the closed area
  ways: 0.034               # log of the string's live ways, however many
  other-ways: -0.143        # log of the ratio of the two strings' ways
  ways-if-true: -0.007      # log of the ways left if it is true
  ways-if-false: -0.093     # log of the ways left if it is false
  look-ahead: 1.118         # log of the effort expected on both sides, from the features below
  dead-end: -0.043          # a side ends at once
  dead-end-effort: 0.004    # log of the effort to that end
  backtracking: 1.031       # log of the nodes that plain backtracking needs on a side
  placements-left: -0.035   # log of the placements left on a side
  fewest-ways: -0.024       # log of the ways of a side's tightest string
  deductions: -0.029        # log of the effort of a side's direct deductions
