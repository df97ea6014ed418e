"""The table at which the treasure game is played."""
