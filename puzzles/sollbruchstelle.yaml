format: tutor-puzzle/3
title: Sollbruchstelle
source: The hardest unique 5x13 board in the census of Minotaur, by Sebastian Heuchler
board: |
  #######.#####
  #######.#####
  #############
  ######.######
  ######..#####
