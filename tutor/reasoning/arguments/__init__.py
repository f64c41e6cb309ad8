"""Arguments that the search does not make: by weights, by uniqueness and by symmetry."""
