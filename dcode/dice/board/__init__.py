"""The board on which a card is played."""
