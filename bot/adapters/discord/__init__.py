"""Discord, through slash commands on the gateway."""
