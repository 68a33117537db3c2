"""Loopback stand-ins for Discord and Telegram, which the unmodified client libraries talk to."""
