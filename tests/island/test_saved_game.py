"""A game at the table outlives its kernel."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from dcode import island
from dcode.classroom.desk.exports import as_csv, as_text
from dcode.classroom.desk.report import gather
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.records import file_name
from dcode.island.model.snapshot import snapshot

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1-screens.json"
SEATS = [
    {"kind": "person", "name": "Team A"},
    {"kind": "person", "name": "Team B"},
    {"kind": "sharp", "name": ""},
]


def wander(table, chance):
    """One thing that a player might do, right or wrong."""
    match = table.match
    try:
        if match.game.pirate is not None:
            table.give(chance.randrange(len(match.names)))
        elif match.caller in match.people:
            moves = match.game.view(match.caller).moves
            if moves and not match.picked and not match.paying and chance.random() < 0.8:
                hand = list(match.game.hands[match.caller])
                for card in moves[0].cards:
                    table.pick(place := hand.index(card))
                    hand[place] = None
                table.try_chest(match.game.codes.index(moves[0].code))
            else:
                chance.choice([table.give_up, lambda: table.pick(0), lambda: table.try_chest(0)])()
        elif chance.random() < 0.6:
            table.call(chance.choice(match.people), match.moment)
        else:
            table.go_on(match.moment)
    except BadInput:
        pass


def secret_game(target=3):
    table = island.table(seed=3)
    table.deal(SEATS, master=False, timed=False, target=target)
    return table


@pytest.mark.slow
def test_at_every_point_of_a_game_it_comes_back_the_same_and_plays_to_its_end():
    table, chance = secret_game(target=12), Random(1)
    for _ in range(2000):
        wander(table, chance)
        again = island.table(seed=3)
        before, after = snapshot(table.match), snapshot(again.match)
        if before["caller"] not in table.match.people:  # the computers think afresh
            before["caller"] = after["caller"]
        assert before == after and again.state["log"] == table.state["log"]
        table.close()
        table = again
        if table.state["phase"] == "over":
            break
        assert table.state["phase"] in ("paused", "pirate")
        table.pause(False)
    assert table.state["phase"] == "over" and len(table.state["log"]) > 10


def test_it_comes_back_paused_with_its_players_and_rules_and_no_secret_on_show():
    table = secret_game()
    table.peek(0)
    state = island.table(seed=3).state
    assert [seat["name"] for seat in state["seats"]] == ["Team A", "Team B", "Sharp Shark"]
    assert (state["phase"], state["master"], state["target"]) == ("paused", False, 3)
    assert {card for seat in state["seats"] for card in seat["hand"]} == {None}


def test_other_tables_the_still_picture_and_other_pupils_are_left_alone():
    picture = island.table(seed=3).still()
    progress.choose("Sample Pupil 1")
    table = secret_game()
    assert island.table(seed=3).still() == picture and island.table(seed=4).state["target"] == 8
    progress.choose("Sample Pupil 2")
    assert table.state["target"] == 8
    progress.choose("Sample Pupil 1")
    assert table.state["target"] == 3


def test_picking_a_name_in_the_middle_of_a_game_does_not_disturb_it():
    table = secret_game()
    before = table.state
    progress.choose("Sample Pupil 1")
    assert table.state == before and island.table(seed=3).state["target"] == 3


@pytest.mark.parametrize("hides", [lambda t: t.pause(False), lambda t: t.pause(True), lambda t: t.give_up()])
def test_a_peeked_hand_and_a_tip_about_it_are_put_away(hides):
    table = island.table(master=False, timed=True, seed=1)
    table.pause(False)
    table.call(0, table.match.moment)
    table.peek(0)
    table.help()
    assert None not in table.state["seats"][0]["hand"] and table.state["tip"]
    hides(table)
    assert table.state["seats"][0]["hand"] == [None] * 3 and not table.state["tip"]


def test_a_missed_fact_reaches_the_class_view_once(home, stacked):
    progress.choose("Sample Pupil 1")
    table = island.table(seed=1)
    stacked(table.match.game, [[7, 6, 1], [2, 2, 2]], [(48, "stone")], ())
    table.call(0, table.match.moment)
    table.pick(0)
    table.pick(1)
    table.try_chest(0)
    table.go_on(table.match.moment)
    assert progress.current().facts["6 × 7 = 42"].tries == 1
    report = gather(home)
    assert [(found.what, found.pupils) for found in report.facts] == [("6 × 7 = 42", ("Sample Pupil 1",))]
    assert "6 × 7 = 42" in as_text(report) and "6 × 7 = 42" in as_csv(report).decode()


@pytest.mark.slow
def test_the_sample_opens_and_no_damage_to_it_breaks_the_table(home):
    path = shutil.copy(SAMPLE, home / file_name("Sample Pupil 1"))
    progress.choose("Sample Pupil 1")
    assert [seat["name"] for seat in island.table(seed=3).state["seats"]][:2] == ["Team A", "Team B"]
    good = json.loads(SAMPLE.read_bytes())
    key = next(key for key in good["screens"] if key.startswith("table"))
    for part in ("game", "setting"):
        for field in good["screens"][key][part]:
            for bad in (None, "x", -7, [], [[]], [99, "x"], {}):
                damaged = json.loads(SAMPLE.read_bytes())
                damaged["screens"][key][part][field] = bad
                path.write_text(json.dumps(damaged))
                table = island.table(seed=3)
                assert table.state["seats"], (field, bad)
                table.close()


def test_a_game_is_still_found_when_our_teams_are_renamed(monkeypatch):
    key = island.table(2, computers=["steady", "steady"])._kept.key
    for module in ("match", "player_names"):
        teams = ("Loros", "Delfines", "Pulpos", "Monos", "Estrellas")
        monkeypatch.setattr(f"dcode.island.model.{module}.TEAMS", teams)
    renamed = island.table(2, computers=["steady", "steady"])
    assert (renamed.match.names[0], renamed._kept.key) == ("Loros", key)
    assert island.table(["Sample Pupil 1", "Delfines"], computers=["steady", "steady"])._kept.key != key
