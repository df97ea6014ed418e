"""Advice for text that is not a card. The reader knows where it stopped; this guesses what was meant."""

import re
import unicodedata
from difflib import get_close_matches

from dcode.core.puzzle.notation.faces import SIGN_SPELLINGS
from dcode.core.puzzle.notation.known_slips import PARTS, SLIPS
from dcode.core.puzzle.notation.own_words import in_english, own_words
from dcode.core.puzzle.statements import COLOURS, KEYWORDS
from dcode.words import folded, marks, say, say_as

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
# A word or mark that cards do not use, under the one that they do.
INSTEAD = {
    "+": "plus add added",
    "-": "minus subtract take takeaway",
    "*": "times multiply multiplied ✖ ∗",
    "/": "divide divided ∕ ⁄",
    "=": "equal equals makes",
    **{str(number): f"{word} {word}s" for number, word in enumerate(NUMBER_WORDS.split())},
}
IDLE_WORDS = "the an die dice must number square only"
OTHER_COLOURS = "black white orange purple pink brown grey gray gold silver violet"
PLAIN = str.maketrans(
    {mark: sign for mark, sign in SIGN_SPELLINGS.items() if mark not in "xX:"} | dict.fromkeys("◯○", "?")
)
LONGEST = 200  # characters in a statement; the patterns would be slow on one that nobody types


def advice_at(statement: str, at: int) -> str:
    """What to say of a well-known slip that touches this place in a statement, if there is one."""
    text = _tidy(statement)
    at = len(_tidy(statement[:at]))
    if len(text) > LONGEST:
        return ""
    if marks()[1] == ",":  # 0,125 is a decimal, and 1.000 a thousand
        text = re.sub(r"(?<=\d)[.,](?=\d{3}\b)", lambda mark: "." if mark[0] == "," else ",", text)
    for pattern, words in SLIPS:
        full = re.sub("[A-Z]{4,}", lambda part: PARTS[part[0]], pattern)
        for match in re.finditer(full, text):
            if match.start() <= at <= match.end():
                return re.sub(r"\b[a-d][1-4]\b", lambda square: square[0].upper(), match.expand(say(words)))
    return ""


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", in_english(text, guessing=True)).lower().translate(PLAIN)


def advice_on(word: str) -> str:
    """What to say of a word or a mark that cards do not use."""
    small = in_english(word, guessing=True).lower()
    if not word.isprintable() or unicodedata.combining(word[0]) or word == "\ufe0f":
        code = ascii(word)[1:-1]
        return say("There is a hidden character here, {code}: delete it, or type this part again.", code=code)
    if plain := _instead(small):
        return say("Cards do not use `{word}`: write `{plain}`.", word=word, plain=plain)
    if (plain := unicodedata.normalize("NFKC", word)) != word and plain.isascii() and len(plain) == len(word):
        return say(
            "`{word}` only looks like `{plain}`: type it again on a plain keyboard.", word=word, plain=plain
        )
    if word[0].isalpha() and word[-1].isdigit():
        if word.isascii():
            return say("`{word}` is not a square: squares run from A1 to D4.", word=word)
        return say("`{word}` is not a square: squares run from A1 to D4, in English letters.", word=word)
    if small in ("and", ",", "&"):
        return say("`{word}` does not belong here: put `;` between statements.", word=word)
    if word in "[]{}":
        return say("`{word}` does not belong on a card: use round brackets.", word=word)
    if word in "\"'`“”‘’" or word in say_as("every quotation mark", "“”"):
        return say("Quotation marks do not belong on a card: take them out.")
    if not word.isalpha():
        return say(
            "`{word}` does not belong on a card. The signs are ? + - * / and = != < > <= >=.", word=word
        )
    return _on_word(word, small)


def _instead(small: str) -> str:
    counting = say_as(
        "the numbers from zero, as typed",
        "zero one two three four five six seven eight nine ten eleven twelve",
    ).split()
    own = {
        folded(word): str(number) for number, word in enumerate(counting) if word not in NUMBER_WORDS.split()
    }
    known = (plain for plain, others in INSTEAD.items() if small in others.split())
    return next(known, own.get(folded(small), ""))


def _on_word(word: str, small: str) -> str:
    others = say_as("colours that no die has", "black white orange purple pink brown grey")
    if small in OTHER_COLOURS.split() or small in others.split():
        return say("No die is {colour}. The colours are red, blue, green and yellow.", colour=small)
    if small in IDLE_WORDS.split():
        return say(
            "Cards do not use the word `{word}`. Statements read like `red = 5`, `A1 is red` and `use 5`.",
            word=word,
        )
    if len(word) == 1:
        return say(
            "`{word}` is not a square or a colour. Write a square like A1, or a colour in full, like blue.",
            word=word,
        )
    own = own_words()
    known = {own.get(english, english): english for english in COLOURS + KEYWORDS}
    known |= {english: english for english in COLOURS + KEYWORDS}
    # Short words are all alike, so a guess must at least start the same way.
    small = word.lower()
    alike = [one for one in known if one[0] == small[0] or one[1:] == small]
    for guess in get_close_matches(small, alike, n=1, cutoff=0.6 if len(small) > 3 else 0.65):
        meant = own.get(known[guess], guess)
        if known[guess] in COLOURS:
            return say("`{word}` is not a colour: did you mean {guess}?", word=word, guess=meant)
        return say("`{word}` is not a word that cards use: did you mean {guess}?", word=word, guess=meant)
    return say(
        "`{word}` is not a colour or a word that cards use. The colours are red, blue, green and yellow.",
        word=word,
    )
