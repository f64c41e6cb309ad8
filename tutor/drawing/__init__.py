"""A position as a scene, a scene as a drawing, and `backends` that put either into each medium."""
