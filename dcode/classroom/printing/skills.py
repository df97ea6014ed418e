"""What a pack can practise. `dcode --help` lists these, so this file loads no printing code."""

from typing import Any, NamedTuple

from dcode.words import to_say


class Skill(NamedTuple):
    title: str
    wishes: dict[str, Any]  # for the generator's Recipe


SKILLS = {
    "mixed": Skill(to_say("All four signs"), {}),
    "add-subtract": Skill(to_say("Only + and −"), {"signs": ("+", "-")}),
    "multiplication": Skill(to_say("Multiplication"), {"must_use": ("*",)}),
    "division": Skill(to_say("Division"), {"must_use": ("/",)}),
    "inequalities": Skill(to_say("Inequalities"), {"clues": ("inequality",)}),
    "even-or-odd": Skill(to_say("Even and odd"), {"clues": ("even-or-odd",)}),
}
