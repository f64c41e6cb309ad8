format: tutor-profile/1
rules: [odd-area, piece-supply, colours, point-symmetry, no-room, only-exit, just-enough-room, pocket, bottleneck, stranding-cut, remainders, stranding-join, piece-taken, nothing-fits, only-way, common-cell, out-of-reach, one-shape, blocked, no-home, one-home, two-strings]
patience: 3
sole_patience: 6
pair_patience: 2
case_ways: 6
nesting: 0.2
shortlist: 24
backtracking: 3000
playouts: 48
weights: {ways: 0.1, look-ahead: 1, dead-end-effort: 0.2, backtracking: 0.8, placements-left: 0.15, ways-if-true: -0.02, ways-if-false: -0.02, joined-size: -0.05, placement: 0.03, shape: 0.03}
