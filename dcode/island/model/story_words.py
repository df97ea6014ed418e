"""A game's story, in words for a seven-year-old."""

from dcode.island.model.game_story import Story
from dcode.island.model.player_names import shown_names
from dcode.language import events
from dcode.words import all_of, say, say_count, to_say

UP = to_say("Chance of winning")
ACROSS = to_say("Chests opened")
TURN = to_say("It turned here")
MODEL = to_say("Chances by the model of stones alone: as if each stone went to anyone, by pure luck.")


def title(story: Story) -> str:
    if story.turn is None:
        return (
            say("Nobody ever got ahead") if _whole(story) else say("The lead did not change in these chests")
        )
    if story.turn.chest == story.moments[-1].chest > 1:
        return say("The game turned at the very last chest")
    return say("The game turned at chest {chest}", chest=story.turn.chest)


def telling(story: Story) -> str:
    """What happened at the turn, and what came of it."""
    names, sentences = shown_names(story.names), []
    if story.turn:
        sequel = events.sequel(
            [names[seat] for seat in story.winners], at_once=story.turn == story.moments[-1]
        )
        sentences += [events.recall(story.turn.cause, names), sequel, _comeback(story)]
    if story.stalled:
        sentences.append(say("The game stopped when nobody could open a chest."))
    if not _whole(story):
        first = story.moments[0].chest
        sentences.append(say("This game was so long that the chart starts at chest {chest}.", chest=first))
    return " ".join(filter(None, sentences))


def in_figures(story: Story) -> str:
    """The lines, for someone who cannot see them: a few moments, with the turn among them."""
    names, step = shown_names(story.names), max(1, len(story.moments) // 4)
    return " ".join(
        _chances(moment.chest, dict(zip(names, chances, strict=True)))
        for place, (moment, chances) in enumerate(zip(story.moments, story.chances, strict=True))
        if place % step == 0 or moment in (story.turn, story.moments[-1])
    )


def _chances(chest: int, chances: dict[str, float]) -> str:
    each = all_of(say("{name} {chance:.0f}%", name=name, chance=100 * chances[name]) for name in chances)
    if not chest:
        return say("At the start: {chances}.", chances=each)
    return say("After chest {chest}: {chances}.", chest=chest, chances=each)


def _whole(story: Story) -> bool:
    return story.moments[0].chest == 0


def _comeback(story: Story) -> str:
    lowest = min(chances[story.winners[0]] for chances in story.chances)
    if len(story.winners) > 1 or lowest >= 0.5 / len(story.names):
        return ""
    if lowest < 0.01:
        return say("What a comeback, from a chance of less than 1 in 100!")
    return say_count(
        "What a comeback, from a chance of only {count} in 100!",
        "What a comeback, from a chance of only {count} in 100!",
        round(100 * lowest),
    )
