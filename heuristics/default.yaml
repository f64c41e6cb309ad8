# Made by: tutor tune -o heuristics/default.yaml --heuristic plain --boards 240 --generations 20
# The patiences were then raised, so that proofs count where a teacher would, and do not try things instead.
# The patterns are those that save ideas on other boards. Tuning with them did no better on the boards held back.
format: tutor-profile/4
description: "Tuned from plain. Its proofs set the grades."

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
  - flat-p-pocket
  - tunnel-mouth
  - tunnel
  - nook
  - side-door
  - corner-nook
  - shelf
  - square-corner
  - corner-three
  - flanking-threes
  - angled-threes

most_ways: 12               # the most ways that one step may list
heaviest: 12                # the most load that one frame should have
patience: 3                 # the heaviest list of ways worth making, when several of them stay open
sole_patience: 5            # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
count_patience: 6           # the heaviest count round a string that is worth making
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins and walls; if false, only placements
case_ways: 12               # go through cases, where a string or piece has no more ways than this
weights_anywhere: false     # try colourings inside suppositions too, and not only on a board with no tiling
nesting: 0.372              # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 32               # look ahead on this many of the best suppositions; 0 for none
backtracking: 1000          # thousands of operations that a look ahead may spend on backtracking
retries: 4                  # other orders of steps to try, on the way to each dead end
playouts: 96                # tries at lightening the first proof
idea_load: 7                # how much load it is worth to save the reader one idea
beam: 6                     # plans to keep in hand, when it aims for few ideas; 0 not to
either_way: true            # follow two to four cases, and keep what they share

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  placement: -0.181         # it goes through a string's few ways as cases
  home: -0.338              # it goes through a piece's few homes as cases
  shape: 0.029              # log of the pieces that fit over the string, for cases
  joined-size: -0.144       # the two strings' joint size, as a share of a piece
  string-size: 0.175        # the tighter string's size, as a share of a piece
  exits: 0.336              # log of that string's exits
  other-exits: -0.435       # log of the other string's exits
  exits-after: -0.266       # log of the joined string's exits
  passage: -0.475           # the two strings cut their area in two
  few-ways: 0.14            # log of the string's ways, counted no further than 13
  distance: 0.179           # log of the distance from the last supposition
  area: 0.008               # log of the size of the closed area
  ways: 0.465               # log of the string's live ways, however many
  other-ways: 0.406         # log of the ratio of the two strings' ways
  ways-if-true: 0.056       # log of the ways left if it is true
  ways-if-false: -0.049     # log of the ways left if it is false
  look-ahead: 3.082         # log of the load expected of all its sides, from the features below
  unsettled: 0.129          # a side needs more suppositions
  dead-end: 0.188           # a side ends at once
  dead-end-load: 1.238      # log of the load to that end
  backtracking: 0.738       # log of the nodes that plain backtracking needs on a side
  placements-left: 0.408    # log of the placements left on a side
  fewest-ways: -0.126       # log of the ways of a side's tightest string
  deductions: 0.06          # log of the load of a side's direct deductions
