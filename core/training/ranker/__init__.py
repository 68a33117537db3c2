"""Trains the neural ranker."""
