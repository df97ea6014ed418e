"""The one chart, and things to touch in the lessons on odds."""
