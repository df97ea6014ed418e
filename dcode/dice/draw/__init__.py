"""The one drawing of a card and its dice."""
