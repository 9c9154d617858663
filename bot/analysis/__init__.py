"""From what is stored to what it is worth, for one member. Every figure that a card shows is made here."""
