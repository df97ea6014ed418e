"""What to say of each reason, slip and hint. The choice is the same in every language.

The words themselves are in each language's phrasebook, under the keys that are given to `worded` here.
"""
