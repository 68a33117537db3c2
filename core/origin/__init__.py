"""Which language a name is in, from its letters and the caller's evidence."""
