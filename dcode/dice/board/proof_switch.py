"""Whether a dice board is showing its proof board, which is made only when it is first asked for."""

from collections.abc import Callable

from dcode.core.puzzle.card import Card
from dcode.dice.proof.proof_board import ProofBoard
from dcode.files.records import Progress
from dcode.ui.base import Widget
from dcode.ui.kept import Kept


class ProofSwitch:
    """The choice is kept under `key`, if there is one, so that it comes back after a reload."""

    def __init__(self, holder: Widget, card: Card, key: str, on_proved: Callable[[Card], None]) -> None:
        self._holder, self._card, self._on_proved = holder, card, on_proved
        self._kept = Kept(key) if key else None
        self.board: ProofBoard | None = None
        self.on = False
        holder.hold("proof", None)

    def was_on(self, saved: Progress) -> bool:
        return self._kept is not None and self._kept.read(saved).get("on") is True

    def turn(self, on: bool, *, save: bool) -> None:
        """With `save` the proof board opens the pupil's own proof, and adds to it."""
        self.on = on
        if on and self.board is None:
            self.board = ProofBoard(self._card, save=save, on_solved=self._on_proved)
            self._holder.hold("proof", self.board)

    def keep(self) -> None:
        if self._kept is not None:
            self._kept.write({"on": True} if self.on else None)
