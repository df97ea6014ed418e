"""D Code, the dice puzzle: cards, checking, solving, explaining and making."""
