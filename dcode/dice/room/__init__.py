"""The challenge room, and the booklet of its solutions."""
