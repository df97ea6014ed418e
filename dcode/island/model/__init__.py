"""A match at one screen, and what many simulated games add up to."""
