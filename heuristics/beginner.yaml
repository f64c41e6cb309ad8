format: tutor-profile/1
description: "A few simple rules, short lists of ways, and as little nesting as can be found."

# The rules, in the order in which they are tried. `tutor rules` says what each does.
rules:
  - odd-area
  - piece-supply
  - no-room
  - only-exit
  - just-enough-room
  - pocket
  - bottleneck
  - piece-taken
  - nothing-fits
  - only-way
  - common-cell
  - one-shape
  - no-home

most_ways: 6                # the most ways that one step may list
patience: 4                 # the most ways worth listing when several of them stay open
sole_patience: 6            # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins, walls and shapes; if false, only placements
case_ways: 6                # suppose whole placements, where a string or piece has no more ways than this
nesting: 20                 # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 48               # look ahead on this many of the best suppositions; 0 for none
backtracking: 3000          # thousands of operations that a look ahead may spend on backtracking
playouts: 48                # tries at shortening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  ways: 0.1                 # log of the string's live ways, however many
  look-ahead: 1             # log of the effort expected on both sides, from the features below
  backtracking: 0.8         # log of the nodes that plain backtracking needs on a side
  placements-left: 0.2      # log of the placements left on a side
