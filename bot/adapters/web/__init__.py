"""The page: one more adapter over the commands, for people with only a browser."""
