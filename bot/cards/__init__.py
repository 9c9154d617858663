"""Results to text, buttons and charts. A card computes and queries nothing."""
