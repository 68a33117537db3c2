"""Kana, the sounds that Japanese allows, and the other ways to write a spelling."""
