"""The treasure table and its pictures in Spanish and French, and what it reads aloud."""

from random import Random
from xml.etree import ElementTree

import nbformat
import pytest

from dcode import island, words
from dcode.classroom.lessons import trial_run
from dcode.core.treasure.decks import KEY, THINGS
from dcode.errors import BadInput
from dcode.files import progress
from dcode.island.draw.code_map import code_map_svg, code_map_words, times_table_svg
from dcode.island.draw.table_picture import HEIGHT, chest_card, digit_card, thing_card
from dcode.island.model.snapshot import snapshot
from dcode.island.widgets.live_picture import LivePicture
from dcode.language import events
from tests.island.test_saved_game import wander
from tests.support.english import english_in

DATA = ("phase", "kind", "thing", "id", "part")  # never shown
EVENTS = [
    *[("turned", 0, card) for card in (KEY, 8)],
    *[("opened", 0, pair, 24, thing, 0) for pair in ((3, 8), (KEY,)) for thing in THINGS],
    ("wrong", 0, (6, 7), 48),
    *[("blocked", 0, paid, 5) for paid in (KEY, 3)],
    *[(kind, 0) for kind in ("empty", "warded", "shuffled", "swapped")],
    *[(kind, 0, other) for kind in ("gave", "paid", "owes") for other in (None, 1)],
    *[("paired", 0, holder) for holder in (0, 1)],
    *[("won", 0, winners, 3, why) for winners in ((0,), (0, 1)) for why in ("target", "chests", "stalled")],
]


def played(steps):
    """A table after so many steps, with a tip showing or its story told."""
    table, chance = island.table(2, computers=["gentle", "gentle"], target=2, seed=4), Random(1)
    for _ in range(steps):
        if not table.match.game.winners:
            wander(table, chance)
    table.help()
    table.tell_story()
    return table


def test_every_kind_of_event_has_a_sentence_of_its_own(language):
    told = [events.tell(event, ["Ana", "Luc"]) for event in EVENTS]
    assert not english_in(told)
    with words.speaking("en"):
        english = [events.tell(event, ["Ana", "Luc"]) for event in EVENTS]
    assert [*map(told.index, told)] == [*map(english.index, english)]
    for ours, theirs in zip(told, english, strict=True):
        assert [*filter(str.isdigit, ours)] == [*filter(str.isdigit, theirs)]
        assert all((name in ours) == (name in theirs) for name in ("Ana", "Luc"))


@pytest.mark.parametrize(
    ("code", "event", "names", "sentence"),
    [
        (
            "es",
            ("gave", 0, 1),
            "Tortuga Amable,Equipo Loro",
            "La Tortuga Amable le da una piedra al Equipo Loro.",
        ),
        ("es", ("gave", 0, 1), "ana,Tortuga Amable 2", "ana le da una piedra a la Tortuga Amable 2."),
        (
            "es",
            ("won", 0, (0, 1), 1, "target"),
            "Ana,Inés",
            "¡Ana e Inés comparten la victoria con 1 piedra!",
        ),
        ("es", ("won", 0, (0,), 8, "target"), "Tiburón Veloz", "¡El Tiburón Veloz gana con 8 piedras!"),
        ("fr", ("gave", 0, 1), "Équipe Singe,Crabe Malin", "L’Équipe Singe donne une pierre au Crabe Malin."),
        ("fr", ("gave", 0, 1), "Anne,Équipe Singe", "Anne donne une pierre à l’Équipe Singe."),
        (
            "fr",
            ("won", 0, (0, 1), 0, "target"),
            "Tortue Gentille,Crabe Malin",
            "La Tortue Gentille et le Crabe Malin se partagent la victoire avec 0 pierre\xa0!",
        ),
    ],
)
def test_articles_verbs_and_plurals_agree(code, event, names, sentence):
    with words.speaking(code):
        assert events.tell(event, names.split(",")) == sentence


@pytest.mark.parametrize(("code", "steps"), [("es", 9), ("fr", 500)])
def test_a_game_is_retold_whole_and_nothing_else_changes(code, steps):
    table = played(steps)
    english, game, saved = table.state, snapshot(table.match), table._kept.read()
    assert english["log"] and english["story" if steps > 100 else "tip"]
    progress.prefer(language=code)
    retold, fixed = table.state, table.fixed
    assert not english_in([retold, fixed, table.to_save()], but=DATA)
    assert not english_in(table._words, but=("speech", "waiting"))
    assert (snapshot(table.match), table._kept.read()) == (game, saved)
    progress.prefer(language="en")
    assert table.state == english

    table.close()
    table._kept.write(None)
    progress.prefer(language=code)
    native = played(steps)
    assert (native.state, native.fixed, native._kept.read()) == (retold, fixed, saved)


def test_a_game_dealt_in_one_language_is_saved_in_english_and_opens_in_another():
    progress.prefer(language="es")
    table = island.table(seed=3)
    names = ["Equipo Loro", "Equipo Loro", "Ana"]
    table.deal([{"kind": "person", "name": name} for name in names], master=True, timed=False, target=3)
    kept = [seat["name"] for seat in table._kept.read()["setting"]["seats"]]
    assert kept == ["Team Parrot 1", "Team Parrot 2", "Ana"]
    progress.prefer(language="fr")
    seats = island.table(seed=3).state["seats"]
    assert [seat["name"] for seat in seats] == ["Équipe Perroquet 1", "Équipe Perroquet 2", "Ana"]


def test_what_a_pupil_can_get_refused_is_in_their_language(language):
    small = island.decks().change(digits=[1, 2, 3] * 3, keys=0, codes=[6], contents=["stone"])
    table, person = island.table(decks=small, seed=1), {"kind": "person", "name": ""}
    for mistake in (
        lambda: table.try_chest(0),
        lambda: table.give(1),
        lambda: table.deal([person], True, False, 3),
        lambda: table.deal([person] * 5, True, False, 3),
        lambda: (table.call(0, table.match.moment), table.try_chest(0)),
        lambda: table.try_chest(9),
    ):
        with pytest.raises(BadInput) as refusal:
            mistake()
        assert not english_in(str(refusal.value))


def test_cards_and_maps_are_translated_and_their_words_stay_on_the_card(language):
    cards = [*map(thing_card, THINGS), digit_card(KEY), digit_card(7), chest_card(24)]
    assert not english_in([*cards, code_map_svg(), code_map_words(codes=[24, 13]), times_table_svg()])
    assert not english_in(island.table().still()["image/svg+xml"])
    for card in cards:
        assert all(
            float(line.get("y")) < HEIGHT - 8 for line in ElementTree.fromstring(card).findall("{*}text")
        )


@pytest.mark.parametrize("make", [island.gallery, lambda: island.scene(hand=[3, 0], turned=5, codes=[15, 9])])
def test_a_shown_picture_follows_the_language(make):
    english = make()
    view = english._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]
    live = next(
        w for w in progress._watchers if isinstance(w, LivePicture) and w.model_id == view["model_id"]
    )
    assert (live.state["picture"], live.state["alt"]) == (english.svg, english.alt)
    progress.prefer(language="fr")
    assert (live.state["picture"], live.state["alt"]) == (make().svg, make().alt)
    assert not english_in(live.state)


def test_simulations_stay_in_english(language):
    def output():
        results = island.simulate(games=3)
        return results._repr_mimebundle_(), results.columns(), repr(island.decks()), repr(island.play(seed=1))

    with words.speaking("en"):
        english = output()
    assert output() == english


class Listener:
    """Hears each piece once, as the script does when everything is read."""

    def __init__(self, table):
        self.table, self.ids = table, {None}

    def hears(self):
        fresh = [piece for piece in self.table.state["aloud"] if piece["id"] not in self.ids]
        self.ids |= {piece["id"] for piece in fresh}
        return " ".join(piece["text"] for piece in fresh)


@pytest.fixture
def listener(stacked):
    def listener(people=2, **options):
        table = island.table(people, seed=1, **options)
        stacked(table.match.game, [[3, 8, 1], [7, 7, 9]], [(24, "ghost"), (49, "stone")], (5, 5))
        table.match._race()
        table.pause(False)
        return table, Listener(table)

    return listener


def test_news_is_heard_every_time_but_a_routine_prompt_only_once(listener):
    table, ear = listener()
    table.go_on(table.match.moment)
    assert ear.hears() == "Team Parrot turns over a 5. Can you open a chest with the 5? Press Codes!"
    table.go_on(table.match.moment)
    assert ear.hears() == "Team Parrot turns over a 5."
    table.call(0, table.match.moment)
    assert ear.hears() == "Team Parrot, tap a card to go with the 5. Then tap a chest."
    table.pick(0)
    ear.hears()
    table.pick(1)
    assert ear.hears() == ""
    table.try_chest(0)
    assert ear.hears().startswith("3 × 8 = 24. Team Parrot finds a ghost! Ghost: No new cards until")


def test_against_the_clock_only_the_news_is_heard(listener):
    table, ear = listener(timed=True)
    table.go_on(table.match.moment)
    assert ear.hears() == "Team Parrot turns over a 5."


@pytest.mark.parametrize(
    ("options", "secret"),
    [({"master": False}, True), ({}, False), ({"people": 1, "computers": "gentle", "master": False}, False)],
)
def test_help_with_a_hand_is_read_only_if_nobody_is_hiding_it(listener, options, secret):
    table, _ = listener(**options)
    table.call(0, table.match.moment)
    table.peek(0)
    for _ in range(2):
        table.help()
        assert "24" in table.state["tip"]
        assert any("24" in piece["text"] for piece in table.state["aloud"]) != secret


@pytest.mark.slow
def test_a_scene_is_still_a_picture_for_a_teachers_worksheet():
    cells = ["from dcode import island\nisland.scene(hand=[3], codes=[9])", "island.table()"]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    run = trial_run.rehearse(notebook, {}, {cell["id"]: "a cell" for cell in notebook["cells"]})
    assert [trial_run.WAS_LIVE in cell["outputs"][0]["metadata"] for cell in run["cells"]] == [False, True]
