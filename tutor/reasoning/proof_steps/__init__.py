"""Turns the search's rows into the steps of a proof: facts, and what each rule saw. It has no words."""
