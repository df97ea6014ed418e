"""The treasure game: its rules, its players and its odds."""
