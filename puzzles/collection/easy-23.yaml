format: tutor-puzzle/1
title: Easy 23
grade: easy
effort: 84
board: |
  ##.####.#
  .########
  .########
  ..####.##
  ...##.###
  ..#...##.
  ########.
  .#.###.#.
