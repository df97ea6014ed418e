"""What a browser would say for some written words: the twin of `spoken` in voices.js."""

import re

from dcode.language.aloud import reading_rules


def as_spoken(text):
    rules = reading_rules()
    for pattern, instead in rules["swaps"]:
        text = re.sub(pattern, re.sub(r"\$(\d)", r"\\g<\1>", instead), text, flags=re.ASCII)
    numbers = dict(enumerate(rules["numbers"]))
    return " ".join(re.sub(r"#(\d+)#", lambda found: numbers.get(int(found[1]), found[1]), text).split())
