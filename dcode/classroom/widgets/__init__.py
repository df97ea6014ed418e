"""The widgets of exercises and of the teacher's desk, each with its script beside it."""
