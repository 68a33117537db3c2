"""Telegram, by polling or through a webhook."""
