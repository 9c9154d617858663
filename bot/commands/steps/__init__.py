"""Steps that several commands share: finding what a name means, and storing what was said of it."""
