"""The language files, and the rules that each holds."""
