"""D Code, the dice puzzle: cards, checking, solving, reasoning and making."""
