"""Pictures for cards. `specs` says what to draw, and only `draw` needs Matplotlib."""
