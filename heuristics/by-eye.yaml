# Made by: tutor tune --heuristic by-eye --boards 160 --generations 30, from the weights of the first release.
format: tutor-profile/4
description: "Only what a person can see: no look ahead, and no second tries."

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
sole_patience: 12           # the same, when just one stays open
pair_patience: 0            # the same, for two strings together when several stay open
count_patience: 11          # the heaviest count round a string that is worth making
strand_ways: true           # dismiss a way that closes off an area which pieces cannot fill
suppose_merges: true        # suppose joins and walls; if false, only placements
case_ways: 12               # go through cases, where a string or piece has no more ways than this
weights_anywhere: false     # try colourings inside suppositions too, and not only on a board with no tiling
nesting: 1.253              # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 0                # look ahead on this many of the best suppositions; 0 for none
backtracking: 0             # thousands of operations that a look ahead may spend on backtracking
retries: 0                  # other orders of steps to try, on the way to each dead end
playouts: 0                 # tries at lightening the first proof

# A supposition scores the sum of these weights times its features. The lowest score is tried.
weights:
  placement: -0.294         # it goes through a string's few ways as cases
  home: -0.968              # it goes through a piece's few homes as cases
  shape: 0.045              # log of the pieces that fit over the string, for cases
  joined-size: 0.469        # the two strings' joint size, as a share of a piece
  string-size: 0.967        # the tighter string's size, as a share of a piece
  exits: 3.271              # log of that string's exits
  other-exits: -0.252       # log of the other string's exits
  exits-after: 0.746        # log of the joined string's exits
  passage: -3.326           # the two strings cut their area in two
  few-ways: 1.411           # log of the string's ways, counted no further than 13
  distance: -0.222          # log of the distance from the last supposition
  area: 0.188               # log of the size of the closed area
