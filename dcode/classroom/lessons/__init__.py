"""The lessons' files and copies, and the questions that they ask."""
