"""The challenge room and its booklet, in Spanish and French."""

import pytest

from dcode import words
from dcode.core.puzzle.solver import solve
from dcode.dice.room import story
from dcode.dice.room.booklet import Booklet
from dcode.dice.room.room import GROUP, Room
from dcode.files import progress
from dcode.files.challenges import challenge
from tests.support.english import english_in


def test_each_translated_message_has_a_word_for_each_card(language):
    with words.speaking("en"):
        english = story.messages()
    for told, original in zip(story.messages(), english, strict=True):
        assert told.words != original.words, words.looked_up(" ".join(original.words))
        assert len(told.words) == GROUP and not english_in([told.words, told.shows])
        assert all(told.word(n)[0].isalpha() and told.word(n)[-1].isalpha() for n in range(GROUP))


def test_a_message_with_too_few_words_stays_in_english(language, monkeypatch):
    monkeypatch.setattr(words, "looked_up", lambda _: "Hola, Tierra")
    assert story.messages()[0].words[:2] == ("Hello,", "Earth!")


@pytest.mark.parametrize("code", ["es", "fr"])
def test_a_change_of_language_keeps_the_card_and_the_page(code):
    def used():
        on_map, playing, booklet = Room(), Room([challenge(1), challenge(2)]), Booklet()
        on_map.play(30)
        on_map.map()
        playing.play(1)
        playing.another()
        booklet.look_up(40)
        return on_map, playing, playing.board, booklet

    progress.save_card(challenge(1), board=next(iter(solve(challenge(1)).solutions(1))), solved=True)
    widgets = used()
    progress.prefer(language=code)
    states = [widget.state for widget in widgets]
    assert states == [widget.state for widget in used()]
    seen = [states[0], states[1], states[3], widgets[0].still(), widgets[3].still()]
    assert not english_in(seen, but=("cards", "ring", "resume"))
    assert "A fresh card" not in str(states[2])
