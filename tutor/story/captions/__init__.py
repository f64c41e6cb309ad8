"""The words of a step, made from its facts, the position before it, and what its rules saw."""
