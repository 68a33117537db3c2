"""The process that serves the platforms: `jname run` and `jname check`."""
