format: tutor-puzzle/1
title: Easy 23
grade: medium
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
