"""What a teacher needs around the lessons."""
