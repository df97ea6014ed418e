"""Works a figure as the browser does."""


def act(figure, gesture, **arguments):
    figure._receive({"gesture": gesture, "arguments": arguments})
    assert figure.problem == ""


def buttons(figure):
    """Every button on show: those in rows, then those over the pictures."""
    rows = [row["buttons"] for row in figure.state["rows"]]
    spots = [pane["spots"] for pane in figure.state["panes"].values()]
    return [button for group in (*rows, *spots) for button in group]


def press(figure, *labels):
    """Tap each in turn. A label may stop at a colon: "Chest 7" finds "Chest 7: shut"."""
    for label in labels:
        found = [one for one in buttons(figure) if label in (one["label"], one["label"].split(":")[0])]
        act(figure, "tap", key=found[0]["key"])
