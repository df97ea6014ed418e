import dcode
from dcode.dice.draw import pieces
from dcode.dice.draw.case_rows import case_rows_alt

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


def test_there_is_a_stop_for_the_start_each_step_and_the_check():
    steps = dcode.explain(EXAMPLE)
    start, *middle, end = dcode.walk(EXAMPLE).state["stops"]
    assert [" ".join(stop["sentences"]) for stop in middle] == [step.text for step in steps]
    assert [tuple(stop["lit"]) for stop in middle] == [step.uses for step in steps]
    assert (start["remaining"], end["remaining"], len(end["checks"])) == ("5,184", "1", 4)


def test_candidates_are_struck_out_for_one_step_and_then_gone():
    _, first, second, *_ = dcode.walk(EXAMPLE).state["stops"]
    assert first["squares"]["A1"]["red"] == ["struck"] * 4 + ["left"] * 2
    assert first["circles"] == [["struck", "struck", "left", "struck"]]
    assert second["squares"]["A1"]["red"] == ["gone"] * 4 + ["left"] * 2


def test_a_card_with_several_solutions_ends_on_two_that_differ():
    *_, one, other = dcode.walk("A1 + B1 = 7").state["stops"]
    assert one["title"] == other["title"] == "More than one solution"
    assert one["svg"] != other["svg"]


def test_a_card_with_no_solution_ends_on_the_clash():
    end = dcode.walk("A1 + B1 = 12; use 6; no 6").state["stops"][-1]
    assert (end["title"], end["remaining"]) == ("No solution", "0")
    assert 2 in end["lit"]


def test_a_still_picture_holds_the_answer_back_too():
    first = dcode.explain(EXAMPLE)[0].text
    assert first in dcode.walk(EXAMPLE).still()["text/plain"]
    assert "Step 1" not in "".join(dcode.walk(EXAMPLE, predict=True).still().values())


def test_there_is_a_map_for_the_start_and_each_step_until_the_card_changes():
    walk = dcode.walk(EXAMPLE)
    walk.draw_maps(600)
    assert len(set(walk.maps)) == len(walk.explanation) + 1
    walk.show(1)
    assert walk.maps == []


def test_the_card_box_keeps_its_card_when_the_next_is_mistyped():
    box = dcode.card_box()
    box.use("A1 + B1 = 7", walk=False)
    assert "12 solutions" in box.state["verdict"]
    held = dict(box._held)
    box.use("A1 + B1 = 7; gren > 2", walk=True)
    assert "did you mean green" in box.state["mistake"].lower()
    assert box._held == held


def test_two_names_for_one_card_are_each_drawn():
    statements = dcode.Card.parse("A1 ? B1 = 7").statements
    for name in ("Comet", "Nebula"):
        assert name in dcode.walk(dcode.Card(statements, name)).state["stops"][0]["svg"]


def test_each_step_shows_its_own_cases_and_so_does_the_still_picture():
    steps, walk = dcode.explain(EXAMPLE), dcode.walk(EXAMPLE)
    for step, stop in zip(steps, walk.state["stops"][1:], strict=False):
        assert bool(stop["cases"]) == bool(step.cases) and case_rows_alt(step.cases) in stop["cases"]
    assert "5 times 6 equals 30" in walk.still()["text/plain"]
    assert pieces.mark(True) in walk.still()["image/svg+xml"]


def test_level_1_keeps_its_labels_and_count_until_they_are_asked_for():
    walk = dcode.walk(8)
    assert list(walk.state["squares"].values()) == ["the top die", "the bottom die"]
    assert not walk.state["detailed"] and not any(">A1<" in stop["svg"] for stop in walk.state["stops"])
    assert not any(words in walk.still()["image/svg+xml"] for words in (">A1<", "Placements"))
    walk.detail(True)
    assert walk.state["detailed"] and all(">A1<" in stop["svg"] for stop in walk.state["stops"])
    harder = dcode.walk(25).state
    assert harder["detailed"] and not harder["detail_switch"]
