"""The exact odds of the treasure game, found by counting."""
