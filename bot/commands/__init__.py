"""One module for each family of commands. A command is its arguments, its help and its handler."""
