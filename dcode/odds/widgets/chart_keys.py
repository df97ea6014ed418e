"""The name under which a chart's guess and tally are saved."""

import hashlib
import re

from dcode.errors import BadInput

# These charts were released with no id. Each keeps the key that its question had then, so that
# saved work opens both in today's lesson and in a pupil's older copy of it. Never change a row.
RELEASED = {
    "12-one-chest": "87616df4025f",
    "12-two-stones": "a00cf7d86ad4",
    "12-whole-game": "76cc24a12dd3",
    "13-head-start": "69539a33a91f",
    "14-opens-24": "05ecff559443",
    "14-eight-stones": "7f2fcd848bf6",
    "15-game-length": "a209f6698dcb",
}


def chart_key(id: str | None, question: str) -> str:
    """A chart with no id is known by its question's words."""
    if id is None:
        return "chart-" + hashlib.sha256(question.encode(errors="replace")).hexdigest()[:12]
    if not isinstance(id, str) or not re.fullmatch(r"[\w.-]{1,60}", id):
        raise BadInput('A chart\'s id is up to 60 letters, digits and hyphens, in quotes: id="two-dice".')
    return f"chart-{RELEASED[id]}" if id in RELEASED else f"chart-id-{id}"
