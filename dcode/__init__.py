"""Lessons on the maths of two table games."""
