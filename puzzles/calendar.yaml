format: tutor-puzzle/3
title: Calendar, 25 December
# The months fill the top two rows, and the days the rest. The holes are f2 (December) and d6 (25).
pieces: LNPUVYZ
shapes:
  O: "###/###"
board: |
  ######.
  #####..
  #######
  #######
  #######
  ###.###
  ###....
