"""A card's explanation, on a slider."""
