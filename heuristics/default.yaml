# Made by: tutor tune -o heuristics/default.yaml --heuristic plain --boards 240 --generations 20
# The patiences were then raised, so that proofs count where a teacher would, and do not try things instead.
# The patterns are those that save ideas on other boards. Tuning with them did no better on the boards held back.
format: tutor-profile/4
description: "Tuned from plain. Its proofs set the grades."
base: plain

without: [niche, hook, deep-well, notch, trough, crook, notched-alley, porch]

patience: 3                 # the heaviest list of ways worth making, when several of them stay open
sole_patience: 5            # the same, when just one stays open
count_patience: 6           # the heaviest count round a string that is worth making
nesting: 0.372              # the price of nesting: extra weight on the side that goes inside the supposition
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

# Fitted by `tutor tune --solves` to 48 Five Cells as solved at janko.at, nearly all by two people.
# An open step's pull is the sum of these weights times its cues. A hint gives the step with most.
attention:
  load: 0                   # the step's load
  from-last: -1.7           # log of the distance from the last move
  from-recent: -0.5         # log of the distance from the last six
  same-string: 1.41         # it goes on with a string of the last move
  whole-piece: 1.63         # it lays a whole piece
  walls-only: 0.06          # it draws only walls
  same-mark: 2.1            # walls after a wall, or else no walls
  clues: 0.29               # it reads a clue
  room: -1.26               # it counts the room round a string
  areas: -0.9               # it counts an area that would be cut off
  shared-ways: 0.35         # it finds what several ways share
  pattern: -0.91            # it is a pattern
