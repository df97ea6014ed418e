"""A game's story, in words for a seven-year-old."""

from dcode.island.model.game_story import Story
from dcode.phrases import listed

UP = "Chance of winning"
ACROSS = "Chests opened"
TURN = "It turned here"
MODEL = "Chances by the model of stones alone: as if each stone went to anyone, by pure luck."


def title(story: Story) -> str:
    if story.turn is None:
        return "Nobody ever got ahead" if _whole(story) else "The lead did not change in these chests"
    if story.turn.chest == story.moments[-1].chest > 1:
        return "The game turned at the very last chest"
    return f"The game turned at chest {story.turn.chest}"


def telling(story: Story) -> str:
    """What happened at the turn, and what came of it."""
    sentences = [_cause(story), _sequel(story), _comeback(story)] if story.turn else []
    if story.stalled:
        sentences.append("The game stopped when nobody could open a chest.")
    if not _whole(story):
        sentences.append(f"This game was so long that the chart starts at chest {story.moments[0].chest}.")
    return " ".join(filter(None, sentences))


def in_figures(story: Story) -> str:
    """The lines, for someone who cannot see them: a few moments, with the turn among them."""
    step = max(1, len(story.moments) // 4)
    return " ".join(
        f"{f'After chest {moment.chest}' if moment.chest else 'At the start'}: "
        f"{listed(f'{name} {chance:.0%}' for name, chance in zip(story.names, chances, strict=True))}."
        for place, (moment, chances) in enumerate(zip(story.moments, story.chances, strict=True))
        if place % step == 0 or moment in (story.turn, story.moments[-1])
    )


def _whole(story: Story) -> bool:
    return story.moments[0].chest == 0


def _cause(story: Story) -> str:
    names = story.names
    match story.turn and story.turn.cause:
        case "gave", int(seat), int(receiver):
            return f"A pirate made {names[seat]} give a stone to {names[receiver]}."
        case "paid", int(seat), int(receiver):
            return f"{names[seat]} owed a stone, and paid it to {names[receiver]}."
        case "paired", int(seat), _:
            return f"{names[seat]} made a stone from a pearl and a shell."
        case "opened", int(seat), *_:
            return f"{names[seat]} found a magic stone."
    return ""


def _sequel(story: Story) -> str:
    who, alone = listed(story.names[seat] for seat in story.winners), len(story.winners) == 1
    if story.turn == story.moments[-1]:
        return f"That won it for {who}!" if alone else f"That made it a tie for {who}!"
    return f"After that, {who} was always ahead." if alone else f"After that, {who} stayed level at the top."


def _comeback(story: Story) -> str:
    lowest = min(chances[story.winners[0]] for chances in story.chances)
    if len(story.winners) > 1 or lowest >= 0.5 / len(story.names):
        return ""
    chance = f"only {100 * lowest:.0f}" if lowest >= 0.01 else "less than 1"
    return f"What a comeback, from a chance of {chance} in 100!"
