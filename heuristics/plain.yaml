format: tutor-profile/4
description: "Untuned: light steps first, then the supposition that looks lightest."

# The rules, in the order in which they are tried. `tutor rules` says what each does.
rules:
  - odd-area
  - piece-supply
  - colours
  - point-symmetry
  - no-room
  - number
  - two-numbers
  - letters
  - between-twins
  - letter-shape
  - just-enough-room
  - only-exit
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
  - two-strings

# Shapes that are known by sight. `tutor patterns` draws each.
patterns:
  - block
  - square-pocket
  - row-of-four
  - p-pocket
  - niche
  - hook
  - flat-p-pocket
  - tunnel-mouth
  - deep-well
  - tunnel
  - notch
  - nook
  - side-door
  - trough
  - corner-nook
  - shelf
  - crook
  - notched-alley
  - square-corner
  - porch
  - corner-three
  - flanking-threes
  - angled-threes

most_ways: 12               # the most ways that one step may list
heaviest: 12                # the most load that one frame should have
patience: 4                 # the heaviest list of ways worth making, when several of them stay open
sole_patience: 6            # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
count_patience: 5           # the heaviest count round a string that is worth making
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins and walls; if false, only placements
case_ways: 12               # go through cases, where a string or piece has no more ways than this
weights_anywhere: false     # try colourings inside suppositions too, and not only on a board with no tiling
nesting: 0.2                # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 32               # look ahead on this many of the best suppositions; 0 for none
backtracking: 1000          # thousands of operations that a look ahead may spend on backtracking
retries: 4                  # other orders of steps to try, on the way to each dead end
playouts: 96                # tries at lightening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  placement: 0              # it goes through a string's few ways as cases
  home: 0                   # it goes through a piece's few homes as cases
  shape: 0                  # log of the pieces that fit over the string, for cases
  joined-size: 0            # the two strings' joint size, as a share of a piece
  string-size: 0            # the tighter string's size, as a share of a piece
  exits: 0                  # log of that string's exits
  other-exits: 0            # log of the other string's exits
  exits-after: 0            # log of the joined string's exits
  passage: 0                # the two strings cut their area in two
  few-ways: 0               # log of the string's ways, counted no further than 13
  distance: 0.2             # log of the distance from the last supposition
  area: 0                   # log of the size of the closed area
  ways: 0.3                 # log of the string's live ways, however many
  other-ways: 0             # log of the ratio of the two strings' ways
  ways-if-true: 0           # log of the ways left if it is true
  ways-if-false: 0          # log of the ways left if it is false
  look-ahead: 3             # log of the load expected of all its sides, from the features below
  unsettled: 0.3            # a side needs more suppositions
  dead-end: 0               # a side ends at once
  dead-end-load: 1          # log of the load to that end
  backtracking: 0.85        # log of the nodes that plain backtracking needs on a side
  placements-left: 0.1      # log of the placements left on a side
  fewest-ways: 0            # log of the ways of a side's tightest string
  deductions: 0             # log of the load of a side's direct deductions

# An open step's pull is the sum of these weights times its cues. A hint gives the step with most.
attention:
  load: -1                  # the step's load
  from-last: -1.5           # log of the distance from the last move
