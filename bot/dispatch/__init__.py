"""Takes a request to its command: permissions, turns, limits and the wording of errors."""
