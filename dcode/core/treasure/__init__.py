"""The treasure game: its decks, its one engine, computer players and many games between them."""
