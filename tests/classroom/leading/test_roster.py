"""The names that pupils tap, the lists that are kept, and who holds a name."""

import json
import random
import shutil
from pathlib import Path

import pytest

from dcode.classroom.class_list import Pupil
from dcode.classroom.leading import roster
from dcode.classroom.leading.orders import NONE, ClassNotes
from dcode.classroom.leading.presence import Presence
from dcode.classroom.leading.roster import Roster
from dcode.errors import BadInput
from dcode.files import own
from dcode.files.records import MAX_NAME, file_name, same_name
from dcode.files.tries import ON_THE_LINK

SAMPLES = Path(__file__).parents[2] / "samples"


def of(*names):
    return Roster(map(Pupil, names))


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ada Sample", "Sample, Ben", "SAMPLE Cleo", "Dev"], ["Ada S", "Ben S", "Cleo S", "Dev"]),
        (["Sam Sample", "Sam Specimen", "Sam Example"], ["Sam Sa", "Sam Sp", "Sam E"]),
        (["Sam Sample", "Sam Sampler"], ["Sam Sample", "Sam Sampler"]),
        (["Sam Sample", "sam sample"], ["Sam S", "sam s 2"]),
        (["Sample Pupil 1", "Sample Pupil 12"], ["Sample 1", "Sample 12"]),
        (["ADA SAMPLE", "Ada Mary Example"], ["ADA S", "Ada E"]),
    ],
)
def test_a_pupil_taps_a_first_name_and_as_little_more_as_tells_them_apart(names, labels):
    assert [one.label for one in of(*names).members] == labels


def test_every_pupil_and_every_pair_has_a_file_of_their_own():
    rng = random.Random(0)
    words = ["Sam", "sam", "O’Neil", "O'Neil", "2", "&", "S", "SAMPLE", "W" * 70, ",", "Émile", "李"]
    for _ in range(150):
        pupils = of(*(" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(6)))
        members = pupils.members
        assert len({same_name(one.label) for one in members}) == len(members)
        groups = [[one] for one in members] + [[a, b] for a in members for b in members if a < b]
        names = [pupils.playing_as(group) for group in groups]
        assert all(0 < len(name) <= MAX_NAME for name in names)
        assert len({file_name(name) for name in names[:6]}) == 6
        for group, name in zip(groups, names, strict=True):
            assert pupils.playing_as(group[::-1]) == name
            assert sorted(pupils.members_of(name)) == sorted(group), (members, name)


def test_lists_are_kept_by_class_with_the_last_used_first_and_can_be_forgotten(tmp_path):
    roster.keep(tmp_path, "4B", Roster([Pupil("Ada Sample", 2, "es")]))
    roster.keep(tmp_path, "5C", of("Ben Sample"))
    assert {title: one.pupils for title, one in roster.kept(tmp_path).items()} == {
        "5C": [Pupil("Ben Sample")],
        "4B": [Pupil("Ada Sample", 2, "es")],
    }
    assert list(roster.kept(tmp_path)) == ["5C", "4B"]
    roster.keep(tmp_path, "4B", None)
    assert "Ada" not in own.place(tmp_path, roster.NOTE).read_text()


@pytest.mark.parametrize(
    "rows", [None, 3, [3], [["Ada"]], [[3, 1]], [["Ada", 9]], [[" ", 1]], [["Ada", 1, 1]], {"a": 1}]
)
def test_a_damaged_list_is_no_list(rows):
    assert not Roster.from_json(rows)


def test_what_cannot_be_saved_is_said(tmp_path):
    (blocked := tmp_path / "file").touch()
    with pytest.raises(BadInput, match="could not be saved"):
        roster.keep(blocked, "4B", of("Ada Sample"))
    with pytest.raises(BadInput, match="did not reach the class"):
        ClassNotes(blocked, 8866, "1").order(paused=True)


def test_the_notes_of_version_1_open(tmp_path):
    for purpose in ("rosters", "orders-8866", "presence-8866"):
        shutil.copy(SAMPLES / f"{purpose.split('-')[0]}-1.json", own.place(tmp_path, purpose))
    assert roster.kept(tmp_path)["Sample class"].members[0] == ("Ada Sample", "Ada S", 2, "")
    notes = ClassNotes(tmp_path, 8866, "123456789012")
    orders = notes.orders()
    assert (orders.paused, orders.pace, orders.together.goal, orders.aloud) == (True, [2, 3], 6, False)
    assert [device.name for device in Presence(notes.read("presence")).devices.values()] == ["Ada Sample"]
    assert ClassNotes(tmp_path, 8866, "another class's code").orders() is None


@pytest.mark.parametrize(
    "change",
    [{"pace": [1]}, {"pace": ["1", 2]}, {"paused": 1}, {"secret": [1]}, {"released": {"Ada": "now"}}],
)
def test_damaged_orders_are_not_obeyed(tmp_path, change):
    notes = ClassNotes(tmp_path, 8866, "1")
    notes.write("orders", NONE._asdict())
    assert notes.orders() == NONE
    notes.write("orders", NONE._asdict() | change)
    assert notes.orders() is None


def test_letting_go_frees_a_name_only_from_whoever_held_it_then():
    pupils, presence = of("Ada Sample", "Ben Sample"), Presence({})
    presence.enter("old", "Ada S & Ben S")
    assert len(presence.taken(pupils)) == 2 and not presence.taken(pupils, but="old")
    when = presence.devices["old"].since
    assert presence.release("Ada S & Ben S", when) == ["old"]
    assert not presence.taken(pupils) and not presence.joined
    presence.enter("new", "Ada S & Ben S")
    assert presence.release("Ada S & Ben S", when - 1) == [] and presence.joined == ["Ada S & Ben S"]
    assert Presence(json.loads(json.dumps(presence.to_json()))).devices == presence.devices


def test_a_name_tapped_by_mistake_is_forgotten_but_a_pupil_who_passes_a_tablet_on_is_not():
    presence = Presence({"devices": {"tablet": ["Ada Sample", 0, "", 0, True]}, "joined": ["Ada Sample"]})
    for name in ("Ben Sample", "Cleo Sample"):
        presence.enter("tablet", name)
    assert presence.joined == ["Ada Sample", "Cleo Sample"]


def test_a_teacher_who_tries_the_link_is_not_one_of_the_class():
    presence = Presence({})
    presence.enter("desk", ON_THE_LINK)
    assert presence.pupils == [ON_THE_LINK]
    presence.enter("tablet", "Sample Pupil")
    assert presence.pupils == ["Sample Pupil"]
