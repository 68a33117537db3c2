"""Builds the learned files in rules/. The running bot never imports this."""
