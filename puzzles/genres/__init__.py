"""Pentominous and Five Cells puzzles that `tutor generate --genre` made, from the easiest."""
