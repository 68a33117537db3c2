"""Turns words of other scripts into Latin letters and a language, or into their readings."""
