"""Pictures for the lessons on odds."""
