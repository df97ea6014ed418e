"""Where pupils make cards, by pointing or by typing."""
