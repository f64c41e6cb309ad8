"""Arguments by weights: numbers on the cells whose total no choice of pieces can make."""
