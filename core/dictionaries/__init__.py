"""The name lists, and the admin's own names."""
