"""Turns typed text into the parts of a name."""
