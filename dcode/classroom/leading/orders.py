"""What the teacher has ordered. The desk writes it and the link reads it, so no address can change it."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dcode.errors import BadInput
from dcode.files import own

TOGETHER = "decode-it-together.ipynb"


class Secret(NamedTuple):
    """A message for the class to decode."""

    message: str
    goal: int  # cards
    level: int  # for a pupil who has none on the list
    began: float


class Orders(NamedTuple):
    lesson: str  # the name of a notebook, or empty for the one that the link began with
    paused: bool
    pace: list[int]  # the first and last screen that pupils may see, from 1; empty if they are free
    pupils: list[Any]  # the class list, as a Roster's JSON
    released: dict[str, float]  # when the teacher let each name go
    shared: list[str]  # the keys of the items whose pooled data pupils see
    projector: dict[str, Any]  # what it is to `show`: `join`, `blank`, `work`, `pool` or `secret`
    secret: list[Any]  # the fields of a Secret, or empty
    stop: bool
    aloud: bool = False  # everything is read to every pupil; a note may lack this one

    @property
    def together(self) -> Secret | None:
        return Secret(*self.secret) if self.secret else None


NONE = Orders("", False, [], [], {}, [], {"show": "join"}, [], False)


class ClassNotes:
    """The two notes through which a desk and one class's link talk. Only this account can read them."""

    def __init__(self, home: Path, port: int, code: str) -> None:
        self._home, self._port, self._code = home, port, code

    def read(self, purpose: str) -> dict[str, Any]:
        """Empty if it is of an earlier class on the same port."""
        note = own.read(self._home, f"{purpose}-{self._port}")
        return note if note.get("code") == self._code else {}

    def write(self, purpose: str, note: dict[str, Any]) -> None:
        own.write(self._home, f"{purpose}-{self._port}", {"code": self._code, **note}, private=True)

    def forget(self) -> None:
        for purpose in ("orders", "presence"):
            with suppress(OSError):
                own.place(self._home, f"{purpose}-{self._port}").unlink()

    def orders(self) -> Orders | None:
        """None if nobody has led this class, or the note is damaged."""
        note = Orders._field_defaults | self.read("orders")
        if any(type(note.get(name)) is not type(usual) for name, usual in NONE._asdict().items()):
            return None
        orders = Orders(*(note[name] for name in Orders._fields))
        sound = (
            [type(part) for part in orders.pace] in ([], [int, int])
            and [type(part) for part in orders.secret] in ([], [str, int, int, float])
            and all(type(when) is float for when in orders.released.values())
        )
        return orders if sound else None

    def order(self, **changes: Any) -> None:
        orders = (self.orders() or NONE)._replace(**changes)
        self.write("orders", orders._asdict())
        if self.orders() != orders:
            raise BadInput(f"That did not reach the class: nothing can be saved in {self._home}.")
