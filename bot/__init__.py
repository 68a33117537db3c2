"""What faces a person: commands, chat adapters, the CLI, the store and pictures."""
