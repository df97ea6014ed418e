"""How a card's placements shrink, and how much work each way of searching them takes. Nothing here draws."""
