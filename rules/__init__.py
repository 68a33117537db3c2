"""All linguistic knowledge, as data."""
