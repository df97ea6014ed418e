"""A pupil's place in a lesson is kept with their work."""

from dcode import lesson
from dcode.files import progress

LESSON, PLACE = "01-first-dice.ipynb", {"id": "abc", "index": 4, "at": 1000}


def test_each_pupil_has_their_own_place():
    picker = lesson.who()
    picker.choose("Sample Pupil 1")
    picker.keep_place("Sample Pupil 1", LESSON, PLACE)
    picker.choose("Sample Pupil 2")
    picker.keep_place("Sample Pupil 1", LESSON, PLACE | {"index": 9})  # sent before the name changed
    assert lesson.who().state["places"] == {}
    picker.choose("Sample Pupil 1")
    assert picker.state["places"] == {LESSON: PLACE}


def test_a_guest_saves_no_place_and_a_spoilt_one_is_passed_over():
    picker = lesson.who()
    picker.keep_place("", LESSON, PLACE)
    assert not progress.current().screens
    picker.choose("Sample Pupil 1")
    progress.save_screen(f"place {LESSON}", {"version": 1, "index": "four"})
    assert lesson.who().state["places"] == {}
