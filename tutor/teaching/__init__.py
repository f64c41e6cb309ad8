"""Hints, lessons, play and a class's results. Nothing here needs a screen: a front end turns gestures into calls."""
