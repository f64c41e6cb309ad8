format: tutor-profile/4
description: "A few simple rules, short lists of ways, and as little nesting as can be found."

# The rules, in the order in which they are tried. `tutor rules` says what each does.
rules:
  - odd-area
  - piece-supply
  - no-room
  - number
  - two-numbers
  - letters
  - just-enough-room
  - only-exit
  - pocket
  - bottleneck
  - piece-taken
  - nothing-fits
  - only-way
  - no-home
  - common-cell
  - one-shape

# Shapes that are known by sight. `tutor patterns` draws each.
patterns:
  - block
  - square-pocket
  - row-of-four
  - nook

most_ways: 6                # the most ways that one step may list
heaviest: 12                # the most load that one frame should have
patience: 4                 # the heaviest list of ways worth making, when several of them stay open
sole_patience: 7            # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
count_patience: 12          # the heaviest count round a string that is worth making
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins and walls; if false, only placements
case_ways: 6                # go through cases, where a string or piece has no more ways than this
weights_anywhere: false     # try colourings inside suppositions too, and not only on a board with no tiling
nesting: 2.0                # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 32               # look ahead on this many of the best suppositions; 0 for none
backtracking: 1000          # thousands of operations that a look ahead may spend on backtracking
retries: 4                  # other orders of steps to try, on the way to each dead end
playouts: 48                # tries at lightening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  ways: 0.1                 # log of the string's live ways, however many
  look-ahead: 3             # log of the load expected of all its sides, from the features below
  backtracking: 0.8         # log of the nodes that plain backtracking needs on a side
  placements-left: 0.2      # log of the placements left on a side
  dead-end-load: 1          # log of the load to that end
