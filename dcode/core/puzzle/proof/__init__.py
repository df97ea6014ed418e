"""A pupil's own reasoning: `claims` are what they say, `following` judges one, and `proofs` chain them."""
