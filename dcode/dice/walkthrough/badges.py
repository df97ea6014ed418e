"""What a step's badge calls its technique. The technique itself is an id, the same in every language."""

from dcode.words import say_as


def badge(technique: str) -> str:
    return {
        "signs allowed": say_as("a technique", "signs allowed"),
        "coloured square": say_as("a technique", "coloured square"),
        "last colour left": say_as("a technique", "last colour left"),
        "read the clue": say_as("a technique", "read the clue"),
        "read the clues": say_as("a technique", "read the clues"),
        "crossed out": say_as("a technique", "crossed out"),
        "missing sign": say_as("a technique", "missing sign"),
        "missing number": say_as("a technique", "missing number"),
        "only way to make it": say_as("a technique", "only way to make it"),
        "must be used somewhere": say_as("a technique", "must be used somewhere"),
        "biggest and smallest": say_as("a technique", "biggest and smallest"),
        "same or different": say_as("a technique", "same or different"),
        "every sign once": say_as("a technique", "every sign once"),
        "balance the clue": say_as("a technique", "balance the clue"),
        "use the known dice": say_as("a technique", "use the known dice"),
        "shared die": say_as("a technique", "shared die"),
        "list the ways": say_as("a technique", "list the ways"),
        "dice to go round": say_as("a technique", "dice to go round"),
        "two together": say_as("a technique", "two together"),
        "colour and number together": say_as("a technique", "colour and number together"),
        "three together": say_as("a technique", "three together"),
        "suppose": say_as("a technique", "suppose"),
        "clash": say_as("a technique", "clash"),
    }.get(technique, technique)
