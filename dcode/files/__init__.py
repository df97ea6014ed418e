"""Everything that is read from or saved to a disk."""
