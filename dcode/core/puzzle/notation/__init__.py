"""From typed text to a card, or to advice on how to mend the text."""
