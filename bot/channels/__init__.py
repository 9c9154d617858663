"""Where requests come from, and where replies go."""
