"""The dice puzzle on the screen: its drawing, board, walkthrough, room and workshop."""
