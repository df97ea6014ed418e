"""The English phrasebook of the dice puzzle. Every other language has the same keys."""
