"""Text to typed arguments, and figures back to text."""
