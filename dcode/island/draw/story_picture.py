"""The story of a game as a chart: a line for each player, and a star where it turned."""

from dataclasses import dataclass, field
from typing import Any

from dcode.island.model import story_words as words
from dcode.island.model.game_story import Story
from dcode.island.model.player_names import shown_names
from dcode.ui.kit import svg
from dcode.ui.kit.charts import Chart, round_step
from dcode.ui.kit.sheet import MARGIN, Sheet, marker, star
from dcode.ui.kit.svg import INK, LINE, SOFT, stroke, text
from dcode.words import say, share

WIDE, PHONE = 660, 310
WIDE_HEIGHT = 345  # with `WIDE`, the room that the table has for it on a tablet
COLOURS = ("#2150c4", "#c2410c", "#12794a", "#8a2aa6", "#3b3f55")
DASHES = (None, "9 6", "1 6", "12 5 1 5", "4 7")
MOST_MARKS = 8  # on each line


@dataclass(repr=False)
class StoryChart(Chart):
    """Each player's chance as the chests were opened, by the model of stones alone."""

    _story: Story = field(kw_only=True)

    def columns(self) -> dict[str, list[Any]]:
        """A row for each player after each chest, from chest 0: their stones, and their chance."""
        return self._story.columns()


def story_chart(story: Story, note: str, width: int = WIDE) -> StoryChart:
    sheet, names = Sheet(width, y=8), shown_names(story.names)
    model, note = say(words.MODEL), say(note)
    sheet.headline(words.title(story))
    told, height = svg.paragraph(MARGIN, sheet.y, words.telling(story), width - MARGIN, 15)
    sheet.add(told)
    sheet.y += height + 2
    sheet.key((marker(0, 0, seat, COLOURS[seat], 6), name) for seat, name in enumerate(names))
    small_print = f"{model}\n{note}"
    _, below = svg.paragraph(0, 0, small_print, width - MARGIN, 12)
    _plot(sheet, story, 150 if sheet.narrow else max(90, WIDE_HEIGHT - sheet.y - below - 74))
    sheet.add(svg.paragraph(MARGIN, sheet.y, small_print, width - MARGIN, 12, SOFT)[0])
    sheet.y += below - 4
    said = [f"{words.title(story)}.", words.telling(story), model, words.in_figures(story), note]
    alt = " ".join(filter(None, said))
    return StoryChart(alt, svg.picture(width, sheet.height, *sheet.drawing, alt=alt), _story=story)


def _plot(sheet: Sheet, story: Story, height: float) -> None:
    left, right, top = 66, sheet.width - 20, sheet.y + 26
    first, last, bottom = story.moments[0].chest, story.moments[-1].chest, top + height

    def across(chest: int) -> float:
        return round(left + (right - left) * (chest - first) / max(1, last - first), 1)

    def up(chance: float) -> float:
        return round(bottom - height * chance, 1)

    for chance in (0, 0.5, 1):
        sheet.add(stroke(f"M{left} {up(chance)}H{right}", LINE if chance else SOFT, 1))
        sheet.add(text(left - 9, up(chance), share(chance), 12, SOFT, anchor="end"))
    step = int(round_step(max(1, (last - first) / (6 if sheet.narrow else 20))))
    for chest in range(first + -first % step, last + 1, step):
        sheet.add(stroke(f"M{across(chest)} {bottom}v4", SOFT, 1))
        sheet.add(text(across(chest), bottom + 14, chest, 12, SOFT))
    sheet.add(svg.sideways(16, top + height / 2, say(words.UP), 13, INK))
    sheet.add(text((left + right) / 2, bottom + 30, say(words.ACROSS), 13))
    if story.turn and story.turn.chest >= first:
        x, leftwards = across(story.turn.chest), across(story.turn.chest) > (left + right) / 2
        sheet.add(stroke(f"M{x} {top - 8}V{bottom}", "#e3ac1c", 3), star(x, top - 14))
        beside, anchor = (x - 13, "end") if leftwards else (x + 13, "start")
        sheet.add(text(beside, top - 14, say(words.TURN), 13, anchor=anchor, bold=True))

    # Level players share a line, so they take turns to put their marks on it.
    players, marks = len(story.names), []
    apart = -(-len(story.moments) // (MOST_MARKS * players))
    for seat in sorted(range(players), key=lambda seat: seat not in story.winners):
        points = [(across(m.chest), up(c[seat])) for m, c in zip(story.moments, story.chances, strict=True)]
        path = "M" + "L".join(f"{x} {y}" for x, y in points)
        thickness = 3.5 if seat in story.winners else 2.2
        sheet.add(stroke(path, COLOURS[seat], thickness, stroke_dasharray=DASHES[seat]))
        marked = [*points[seat * apart : -1 : players * apart], points[-1]]
        marks += [marker(x, y, seat, COLOURS[seat], 4.5) for x, y in marked]
    sheet.add(*marks)
    sheet.y = bottom + 40
