"""The rule notation, and the engine that runs it."""
