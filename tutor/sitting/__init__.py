"""A player at a puzzle or a lesson, with no screen. A front end turns gestures into calls, and draws the state."""
