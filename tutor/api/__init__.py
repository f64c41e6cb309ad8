"""The functions of the public interface. The commands make the same calls."""

MOST_SOLUTIONS = 2500  # on one sheet
