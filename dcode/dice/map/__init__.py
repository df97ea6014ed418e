"""Every placement of a card's dice, laid out as a map."""
