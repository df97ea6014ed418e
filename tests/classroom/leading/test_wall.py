"""The wall's piles and picks, and the class's pooled data."""

import json
import random
from fractions import Fraction
from types import SimpleNamespace

import pytest

import dcode
from dcode import lesson, odds
from dcode.classroom import notebooks
from dcode.classroom.desk.open_answers import without_names
from dcode.classroom.leading import pooling, together
from dcode.classroom.leading.classwork import Classwork
from dcode.classroom.leading.orders import TOGETHER, Secret
from dcode.classroom.leading.together_board import TogetherBoard
from dcode.classroom.leading.watching import Watcher
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Guess
from dcode.classroom.lessons.outline import Item, LessonScreen, outline, outline_of
from dcode.classroom.lessons.own_questions import REHEARSING
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.records import file_name

USE_A_SIX, MAKE_SEVEN = (outline_of("01")[n - 1] for n in (5, 2))
GUESS, TWO_CLUES, WHY = (outline_of("01")[n - 1] for n in (1, 11, 12))


@pytest.fixture
def room(tmp_path, monkeypatch):
    """`room(name)` plays as that pupil from then on. `room.work()` is what the desk reads."""
    monkeypatch.setenv("DCODE_HOME", str(tmp_path))
    monkeypatch.setenv("DCODE_SHARED", "1")
    names, classwork = {}, Classwork(tmp_path)

    def room(name):
        names[name] = name
        monkeypatch.setenv("DCODE_PUPIL", name)

    room.watcher = Watcher()
    room.work = lambda: classwork.of(names)
    room.wall = lambda screen: room.watcher.wall(screen, room.work(), names)
    room.pool = lambda item: pooling.pool(item, list(room.work().values()))
    return room


def dice(red, blue, *signs):
    return {"squares": {"A1": ["red", red], "B1": ["blue", blue]}, "circles": list(signs)}


def play(screen, *boards, check=True):
    board = dcode.play(screen.items[0].key, marking="check")
    for laid in boards:
        board.move(laid)
        if check:
            board.check()
    board.close()


def answer(screen, *typed):
    box = lesson.exercise(screen.items[0].key)
    for text in typed:
        box.answer(text)
    box.close()


def piles(wall):
    return [(pile["heading"], [one["name"] for one in pile["tiles"]]) for pile in wall["parts"][0]["piles"]]


def suggested(wall):
    part = wall["parts"][0]
    ids = part["suggestion"]["ids"]
    return {one["name"] for pile in part["piles"] for one in pile["tiles"] if one["id"] in ids}


def test_boards_are_piled_by_why_they_are_wrong_and_a_slip_is_suggested_beside_an_answer(room):
    boards = {"A": dice(5, 3, "-"), "B": dice(4, 6, "-"), "C": dice(6, 4, "-"), "D": dice(4, 6, "-")}
    for name, board in boards.items():
        room(name)
        play(USE_A_SIX, board)
    room("E")
    play(USE_A_SIX, {"squares": {"A1": ["red", 6]}}, check=False)
    room("F")
    wall = room.wall(USE_A_SIX)
    assert piles(wall) == [
        ("Reading a line backwards", ["B", "D"]),
        ("Leaving out a number that must be used", ["A"]),
        ("Solved", ["C"]),
        ("Under way", ["E"]),
        ("Not begun", ["F"]),
    ]
    assert suggested(wall) == {"B", "C"} and len(wall["works"]) == 5

    room("A")
    play(USE_A_SIX, dice(6, 4, "-"))
    assert piles(room.wall(USE_A_SIX))[1:3] == [
        ("Solved", ["A", "C"]),
        ("Earlier. Leaving out a number that must be used", ["A"]),
    ]


def test_one_answer_in_several_forms_is_one_pile_and_a_mended_slip_stays(room):
    for name, typed in {"A": ["three"], "B": ["3"], "C": ["4", "5"], "D": ["2.0"], "E": ["it is 2"]}.items():
        room(name)
        answer(TWO_CLUES, *typed)
    assert piles(room.wall(TWO_CLUES)) == [
        ("Answered: 2", ["D", "E"]),
        ("Answered: 3", ["A", "B"]),
        ("Right", ["C"]),
        ("Earlier. Answered: 4", ["C"]),
    ]


def test_a_teachers_own_question_is_piled_by_its_numbers_in_any_order(room, monkeypatch):
    monkeypatch.setenv(REHEARSING, "1")
    for name, typed in {"A": "2 3", "B": "3 and 2", "C": "6, 1, 2, 3"}.items():
        room(name)
        (box := lesson.ask("The factors of 6?", answer=[1, 2, 3, 6])).answer(typed)
    cell = {"cell_type": "code", "metadata": {}, "outputs": [{"metadata": {"dcode": box.item()}}]}
    [screen] = outline({"cells": [notebooks.markdown("top", "# Sums &#35;1 <span>&#36;</span>"), cell]})
    assert screen.heading == "Sums #1 $"
    assert piles(room.wall(screen)) == [("Answered: 2, 3", ["A", "B"]), ("Right", ["C"])]


def test_the_projector_gets_what_the_teacher_saw_with_no_name_and_no_verdict(room):
    for name, text in {
        "Ada Sample": "Ben said that red is 4 too",
        "Ben Sample": "blue is more than red",
    }.items():
        room(name)
        progress.save_exercise(WHY.items[0].key, answer=text)
    with pytest.raises(BadInput, match="Tap some work"):
        room.watcher.for_projector([])
    ids = room.wall(WHY)["parts"][0]["suggestion"]["ids"]
    progress.save_exercise(WHY.items[0].key, answer="something rude")
    room.wall(WHY)
    room.watcher.pick(ids)
    shown = room.watcher.for_projector(list(room.work()))
    assert {one["words"] for one in shown["works"]} == {
        "[name] said that red is 4 too",
        "blue is more than red",
    }
    assert shown["title"] == WHY.items[0].asked.question and shown["card"].startswith("<svg")
    assert all(one.keys() == {"words", "picture", "lines", "ways"} for one in shown["works"])
    for bad in (["no such work"], list("abcde")):
        with pytest.raises(BadInput):
            room.watcher.pick(bad)
    assert list(room.watcher.picks) == ids


def test_a_name_is_hidden_in_capitals_and_without_its_accent():
    assert (
        without_names("ZOË, Zoe and ADA will win", ["Zoë Sample", "Ada Sample", "Will Sample"])
        == "[name], [name] and [name] will win"
    )


def test_a_proof_shows_its_steps(room):
    screen = outline_of("02")[6]
    first = [{"place": "A1", "values": [1, 2]}]
    for name, whole in (("A", False), ("B", True)):
        room(name)
        board = dcode.prove(screen.items[0].key)
        board.ask(first, [0])
        if whole:
            board.ask([{"place": "B1", "values": [1, 2]}], [0])
            board.ask([{"place": "A1", "values": [1]}, {"place": "B1", "values": [2]}], [2])
        assert board.solved == whole
        board.close()
    wall = room.wall(screen)
    assert piles(wall) == [("Proved in 3 steps", ["B"]), ("Proving it", ["A"])]
    assert sorted(len(work["lines"]) for work in wall["works"].values()) == [1, 3]


def test_a_room_shows_the_card_that_each_was_last_on(room):
    room("A")
    for number in (7, 2):
        dcode.play(number).move({"squares": {"A1": ["red", 1]}})
    [[tile]] = [pile["tiles"] for pile in room.wall(outline_of("03")[1])["parts"][0]["piles"]]
    assert tile["note"].startswith("Card 2.")


def test_every_screen_of_every_lesson_has_a_wall_even_from_damaged_work(room, tmp_path):
    room("A")
    room("B")
    screens = [screen for one in course.lessons() for screen in outline_of(one.number)]
    items = [item for screen in screens for item in screen.items]
    odd = {"board": {"squares": 3}, "proof": [3], "found": [{"x": 1}], "answer": "<b>", "slips": {"?": 1}}
    keys = [item.key + end for item in items for end in ("", "-tally", "-guess")]
    saved = {"format": "dcode-progress", "version": 2, "name": "B", "exercises": dict.fromkeys(keys, odd)}
    saved["cards"] = {item.key: odd for item in items if item.kind in ("card", "proof")}
    (tmp_path / file_name("B")).write_text(json.dumps(saved))
    parts = [part for screen in screens for part in room.wall(screen)["parts"]]
    assert len(parts) == sum(not item.about.get("given") for item in items) > 100
    for part in parts:
        assert {one["name"] for pile in part["piles"] for one in pile["tiles"]} == {"A", "B"}


def test_guesses_become_bars_in_the_order_of_the_choices(room):
    item = GUESS.items[0]
    few = item.asked.choices[1]
    for name, typed in {"A": few, "B": few, "C": item.asked.choices[2], "D": "Ada is silly"}.items():
        room(name)
        progress.save_exercise(item.key, answer=typed)
    assert room.pool(item)["bars"] == [
        *map(list, zip(item.asked.choices, (0, 2, 1), strict=True)),
        ["Something else", 1],
    ]


def test_typed_guesses_are_pooled_as_numbers_and_never_as_words(room):
    item = SimpleNamespace(kind="guess", key="how-many", cell="", asked=Guess("how-many", "How many?"))
    for n, typed in enumerate(["1000", "a thousand", "1/3", "0.5", "12 cats", "<b>rude</b>", "9" * 99]):
        room(f"Sample {n}")
        progress.save_exercise(item.key, answer=typed)
    assert room.pool(item)["bars"] == [["1/3", 1], ["0.5", 1], ["12", 1], ["1,000", 2], ["Something else", 2]]
    for n in range(20):
        room(f"More {n}")
        progress.save_exercise(item.key, answer=str(20 + n))
    bars = room.pool(item)["bars"]
    assert len(bars) == pooling.MOST_BARS + 2 and sum(count for _, count in bars) == 27


def test_the_ways_found_fill_one_list_that_does_not_say_how_many_there_are(room):
    for name, reds in {"A": (4, 1), "B": (1, 2)}.items():
        room(name)
        play(MAKE_SEVEN, *(dice(red, 7 - red) for red in reds))
    room("C")
    play(MAKE_SEVEN, {"squares": {"A1": ["blue", 1], "B1": ["red", 6]}}, dice(1, 1))
    pool = room.pool(MAKE_SEVEN.items[0])
    assert [finders for _, finders in pool["ways"]] == [3, 1, 1] and pool["summary"] == "3 ways so far."
    assert not pooling.can_pool(USE_A_SIX.items[0])


def heads(rng):
    return rng.random() < 0.5


def test_tallies_and_finished_runs_pool_into_our_class(room):
    won = 0
    for name in "AB":
        room(name)
        chart = odds.chart("Heads?", heads, start=10)
        chart.tally(counts=["3", "7"])
        for size in (10, 100, 100):
            chart.run(size)
            chart.more(size)  # a second asking must not count the run again
            won += chart._runs[size].tally.counts["Yes"]
    pool = room.pool(Item("chart", chart.item()["key"], "", chart.item()))
    assert pool["summary"] == "440 trials from 2 pupils"
    assert dict(pool["tally"]["counts"]) == {"Yes": won + 6, "No": 434 - won}

    assert (chart.state["class"]["name"], chart.state["pooled"]) == ("Our class", None)
    chart.pool(pool["tally"])
    assert [(chart.state[row]["name"], chart.state[row]["done"]) for row in ("class", "pooled")] == [
        ("My tally", 10),
        ("Our class", 440),
    ]
    for nothing in (
        None,
        {"counts": [["Maybe", 3]]},
        {"counts": [["Yes", -1]]},
        {"counts": [["Yes", "inf"]]},
    ):
        chart.pool(nothing)
        assert chart.state["pooled"] is None


def test_runs_that_are_the_same_for_everyone_are_not_pooled(room):
    for name in "AB":
        room(name)
        chart = odds.chart("A die", lambda rng: rng.randint(1, 6), seed=1)
        chart.run(100)
        chart.tally(results="6 6 1")
    assert (
        room.pool(Item("chart", chart.item()["key"], "", chart.item()))["summary"] == "6 trials from 2 pupils"
    )


def test_each_card_uncovers_more_and_no_covered_letter_is_sent():
    rng = random.Random(0)
    for _ in range(30):
        message = " ".join("abcdefg"[: rng.randint(1, 7)] for _ in range(rng.randint(1, 9)))
        secret, before = Secret(message, rng.randint(1, 90), 1, rng.random()), -1
        for cards in range(secret.goal + 1):
            shown = together.uncovered(secret, cards)
            tiles = [tile for word in shown["words"] for tile in word]
            seen = sum(Fraction(share) for _, share in tiles)
            assert seen > before and all(bool(letter) == bool(share) for letter, share in tiles)
            assert bool(shown["whole"]) == (cards == secret.goal) == (seen == len(tiles))
            before = seen
    family = "👨\u200d👩\u200d👧"
    assert together.uncovered(Secret(f"q\u0307{family}", 1, 1, 0.0), 1)["words"] == [
        [["q\u0307", 1], [family, 1]]
    ]


@pytest.mark.parametrize("given", [(" ", 3, 1), ("x" * 121, 3, 1), ("Hi", 0, 1), ("Hi", 3, 5)])
def test_a_secret_that_cannot_be_decoded_is_refused(given):
    with pytest.raises(BadInput):
        together.new_secret(*given, pupils=3)


def test_a_pupil_gets_unsolved_cards_at_their_level_and_each_counts_once(room, monkeypatch):
    def solve(widget):
        widget.board.move(dcode.solve(widget.board.card).solutions()[0].to_json())
        widget.board.check()

    room("A")
    monkeypatch.setenv("DCODE_LEVEL", "2")
    solve(TogetherBoard())
    secret, widget = together.new_secret("Well done", 5, 1, 1), TogetherBoard()
    assert widget.board.card.number == 26 and together.solved(secret, room.work().values()) == 0
    for _ in range(2):
        widget.onward(str(dcode.challenge(26)))  # a double tap
    assert widget.board.card.number == TogetherBoard().board.card.number == 27
    solve(widget)
    widget.board.move({})
    solve(widget)
    assert together.solved(secret, room.work().values()) == 1
    screen = LessonScreen(0, "", [], [Item("room", TOGETHER, "", {})])
    assert piles(room.wall(screen)) == [("Solved", ["A"])]
    widget.onward(str(widget.board.card))
    assert piles(room.wall(screen)) == [("Not begun", ["A"])]

    for number in range(25, 49):
        progress.save_card(dcode.challenge(number), solved=True)
    assert dcode.grade(fresh := TogetherBoard().board.card).level == 2 and fresh.number is None
