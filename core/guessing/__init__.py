"""Spells any word: TBL, the choices that it leaves open, and the ranker."""
