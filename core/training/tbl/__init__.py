"""Learns TBL's rules."""
