"""Pictures of the treasure game."""
