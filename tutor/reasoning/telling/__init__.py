"""From a line of steps to a proof in words."""
