"""The teacher's desk, and its view of the class."""
