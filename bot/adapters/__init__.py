"""Each adapter builds a neutral request, and escapes and sends the reply."""
