"""What the tree says to a pupil who is filling it in."""

from collections.abc import Mapping

from dcode.odds.model.two_chests import LEAVES, Blank, Path, TreeSlip, TwoChests, Ways

LABELS = {"box": "Your fraction", "check": "Check", "help": "Help me", "again": "Start again"}
UNREAD = "Type one fraction, with / between the top and the bottom."
FINISHED = "Your tree is complete!"

BRANCHES: dict[Path, str] = {
    (True,): "What is the chance that the first chest holds a stone?",
    (False,): "What is the chance that the first chest holds no stone?",
    (True, True): "The first chest held a stone. What is the chance of a stone in the second?",
    (True, False): "The first chest held a stone. What is the chance of no stone in the second?",
    (False, True): "The first chest held no stone. What is the chance of a stone in the second?",
    (False, False): "The first chest held no stone. What is the chance of no stone in the second?",
}
PATHS: dict[Path, str] = {
    (True, True): "Now a whole path. What is the chance of a stone, then another stone?",
    (True, False): "What is the chance of a stone, then no stone?",
    (False, True): "What is the chance of no stone, then a stone?",
    (False, False): "What is the chance of no stone in either chest?",
}
SLIPS: dict[TreeSlip, str] = {
    "other branch": "That is the chance for the other branch. Follow the thick line.",
    "odds": "That compares one kind of chest with the other kind. Compare it with all the shut chests.",
    "even branches": "There are two branches, but they are not equally likely. Count the chests.",
    "nothing gone": "That was the chance at the start. One chest has gone since then.",
    "chest not gone": "The top is right. But a chest has gone, so the bottom changes too.",
    "thing not gone": "The bottom is right. But a chest of this kind has gone, so the top changes too.",
    "wrong thing gone": "The chest that went was the other kind. All of these are still there.",
    "added": "That adds the two branches. Two things together cannot be more likely than one of them.",
    "added across": "That adds the tops and the bottoms. You need a fraction of a fraction.",
    "put back": "That puts the first chest back. Use the two fractions on this path.",
    "one branch": "That is just the second branch. The first must happen too.",
    "both orders": "That counts both orders. This path is only one of them.",
    "even paths": "There are four paths, but they are not equally likely. Use the fractions on this one.",
    "over one": "A chance is never more than 1.",
    "rounded": "Close! Give it exactly, as a fraction.",
    "unknown": "Not yet. Try again, or press Help me.",
}


def question(blank: Blank) -> str:
    return (PATHS if blank.whole else BRANCHES)[blank.path]


def given(tree: TwoChests) -> str:
    return (
        f"At the start, there is a stone in {tree.stones} of the {tree.chests} chests. Opened ones stay out."
    )


def right(tree: TwoChests, blank: Blank, typed: Ways) -> str:
    answer = _written(tree.ways(blank))
    if blank.whole:
        first, second = _branches(tree, blank)
        answer = f"{first} × {second} = {answer}"
    return f"Yes: {answer}." if typed == tree.ways(blank) else f"Yes: {answer}, which equals your answer."


def hint(tree: TwoChests, blank: Blank) -> str:
    if blank.whole:
        first, second = _branches(tree, blank)
        return f"{first} of games take the first branch. {second} of those take the second. Multiply."
    left = tree.branch(blank.path)[1]
    stones = tree.branch((*blank.path[:-1], True))[0]
    return f"Chests still shut: {left}. With a stone: {stones}. With no stone: {left - stones}."


def total(tree: TwoChests) -> str:
    paths = [tree.ways(Blank(leaf, whole=True)) for leaf in LEAVES]
    return f"Every game takes one of the four paths, so they add up to 1: {' + '.join(map(_written, paths))}."


def so_far(known: Mapping[Blank, Ways]) -> str:
    """What is filled in, for someone who cannot see the tree."""
    return " ".join(f"{question(blank)} {_written(ways)}." for blank, ways in known.items())


def _branches(tree: TwoChests, blank: Blank) -> tuple[str, str]:
    return _written(tree.branch(blank.path[:1])), _written(tree.branch(blank.path))


def _written(ways: Ways) -> str:
    return f"{ways[0]}/{ways[1]}"
