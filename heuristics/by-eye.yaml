# Made by: tutor tune --heuristic by-eye --boards 160 --generations 30, from the weights of the first release.
format: tutor-profile/4
description: "Only what a person can see: no look ahead, and no second tries."
base: default

# It knows every bundled pattern.
patterns: [
  block, square-pocket, row-of-four, p-pocket, niche, hook, flat-p-pocket, tunnel-mouth, deep-well, tunnel, notch, nook,
  side-door, trough, corner-nook, shelf, crook, notched-alley, square-corner, porch, corner-three, flanking-threes,
  angled-threes,
]

# The features that need a look ahead, or a full count of ways.
without: [
  ways, other-ways, ways-if-true, ways-if-false, look-ahead, unsettled, dead-end, dead-end-load, backtracking,
  placements-left, fewest-ways, deductions,
]

patience: 4                 # the heaviest list of ways worth making, when several of them stay open
sole_patience: 12           # the same, when just one stays open
count_patience: 11          # the heaviest count round a string that is worth making
nesting: 1.253              # the price of nesting: extra weight on the side that goes inside the supposition
shortlist: 0                # look ahead on this many of the best suppositions; 0 for none
backtracking: 0             # thousands of operations that a look ahead may spend on backtracking
retries: 0                  # other orders of steps to try, on the way to each dead end
playouts: 0                 # tries at lightening the first proof
idea_load: 0                # how much load it is worth to save the reader one idea
beam: 0                     # plans to keep in hand, when it aims for few ideas; 0 not to
either_way: false           # follow two to four cases, and keep what they share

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
