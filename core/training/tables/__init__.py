"""Builds the tables that come from public dictionaries."""
