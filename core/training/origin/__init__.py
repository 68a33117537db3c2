"""Trains the origin model."""
