"""The proof board: a pupil makes claims, cites clues, and the alien accepts each move or breaks it."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, ClassVar, NamedTuple

import traitlets

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.proof.claims import Claim, claims_on
from dcode.core.puzzle.proof.following import cited_in
from dcode.core.puzzle.proof.proofs import Proof, Refusal, provable, too_new
from dcode.core.puzzle.solver import count
from dcode.dice.draw.alien import MOODS, alien
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.dice.draw.case_rows import case_rows_svg
from dcode.dice.proof import proof_picture
from dcode.dice.proof.counterexample import counterexample
from dcode.dice.proof.proof_scene import EVERY, candidates_left, scene
from dcode.errors import BadInput
from dcode.files import progress
from dcode.files.challenges import Target, as_card
from dcode.language import proof_words as says
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit import svg
from dcode.words import say, to_say


class Remark(NamedTuple):
    mood: str
    words: str
    dice: str = ""  # a picture of those that break a claim


Telling = Callable[[], Remark]  # gives the same remark, in whichever language is being spoken


def _plainly(mood: str, message: str) -> Telling:
    return lambda: Remark(mood, say(message))


class ProofBoard(Widget):
    """The browser holds the move that is being put together, and sends it whole when the pupil asks."""

    script = "dice/proof/proof_board.js"
    label = to_say("Proof board")
    script_words: ClassVar = {
        **says.LABELS,
        "free": says.FREE_CLUE,
        "pick": says.PICK,
        "pick_out": says.PICK_OUT,
        "ready": says.READY,
        "go_on": says.GO_ON,
        **{f"cite {allowance}": text for allowance, text in says.CITE.items()},
        **{f"too_many {allowance}": text for allowance, text in says.TOO_MANY.items()},
    }
    translated = True

    scene: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)  # changes only with the language

    def __init__(
        self, card: Target, *, save: bool = True, on_solved: Callable[[Card], None] | None = None
    ) -> None:
        self.card = card = as_card(card)
        self._solutions = count(card)
        self._closed = self._solutions != 1 or not provable(card)
        self._saves, self._on_solved, self._round = save and not self._closed, on_solved, 0
        self._second_go = Kept(f"proof-again {card}")
        self._turn = 0  # counts the changes to the proof, after each of which the browser starts a new move
        self._too_new, self._notice = False, ""
        super().__init__(scene=self._scene(), keep_as=f"proof {card}" if self._saves else "")
        self._open()
        progress.watch(self._pupil_changed)

    def still(self) -> svg.Bundle:
        alt = f"{self._alt()} {self._obstacle}".strip()
        notes = None if self._closed else self._proof.start
        return svg.still(
            proof_picture.still_proof(self.card, notes, self._obstacle or say(says.INVITATION), alt), alt
        )

    def to_save(self) -> str:
        notes = None if self._closed else self._proof.notes
        speech = self._obstacle or say(says.PROVED if self.solved else says.START)
        return proof_picture.still_proof(self.card, notes, speech, self._alt())

    def retell(self) -> None:
        self._notice = self._notice and (progress.current().notice or self._notice)
        if self._too_new:
            self._notice = say(progress.TOO_NEW)
        self.scene = self._scene()
        self._draw(self._remark)

    def item(self) -> dict[str, Any] | None:
        return {"kind": "proof", "key": str(self.card)}

    @property
    def solved(self) -> bool:
        return not self._closed and self._proof.whole

    @gesture
    def ask(self, picks: Any, using: Any, round: int | None = None) -> None:
        """Each pick is like `{"place": "A1", "values": [5, 6], "out": False}`; `out` crosses them out."""
        if self._closed or self.solved or not (self.late or round in (None, self._round)):
            return
        cited = cited_in(self.card, using)
        outcome = self._proof.then(self._claims(picks), cited)
        if isinstance(outcome, Proof):
            spare = outcome.steps[-1].using != cited
            self._move_to(
                outcome, _plainly("happy", says.SPARE_CLUE if spare else says.FOLLOWS[outcome.allowance])
            )
        elif not self.late:  # one that comes twice is refused the second time, and needs no remark
            self._draw(partial(self._objection, outcome, cited))
            if outcome.judgement is not None and self._saves:
                progress.save_card(self.card, marked=True)

    @gesture
    def undo(self, at: Any = None) -> None:
        """Takes back a step, or else Start again. `at` is the proof that the pupil was looking at."""
        if at in (None, self._mark()) and (self._proof.steps or self._wiped):
            self._move_to(self._wiped or self._proof.cut(-1))

    @gesture
    def restart(self, at: Any = None) -> None:
        if at in (None, self._mark()) and self._proof.steps:
            self._move_to(self._proof.cut(0), wiped=self._proof)

    @property
    def _obstacle(self) -> str:
        """Why this card cannot be proved here, if it cannot."""
        return says.obstacle(self._solutions) if self._closed else ""

    def _scene(self) -> dict[str, Any]:
        return {"pictures": _pictures(), **scene(self.card)}

    def _alt(self) -> str:
        return say("A proof board. {card}", card=card_alt(self.card))

    def _claims(self, picks: Any) -> list[Claim]:
        try:
            return [
                claim
                for pick in picks
                for place in (self.card.squares if pick["place"] == EVERY else [pick["place"]])
                for claim in claims_on(self.card, place, pick["values"], negated=bool(pick.get("out")))
            ]
        except (LookupError, TypeError):
            raise BadInput('A pick looks like {"place": "A1", "values": [5, 6], "out": False}.') from None

    def _objection(self, refusal: Refusal, cited: tuple[int, ...]) -> Remark:
        judgement = refusal.judgement
        if judgement is None or judgement.example is None:
            too_many = refusal.kind == "too-many"
            message = says.TOO_MANY[self._proof.allowance] if too_many else says.REFUSALS[refusal.kind]
            return Remark("thinking", say(message))
        claim = judgement.claim
        shown = counterexample(self.card, judgement.example, cited, claim.unknown)
        words = says.not_yet(self.card, claim.unknown, shown.culprit, len(cited))
        if (
            claim.values[1:]
            and not claim.negated
            and isinstance(self._proof.then([claim.opposite], cited), Proof)
        ):
            words += f" {say(says.MEANT_OUT)}"
        return Remark("puzzled", words, case_rows_svg([shown.row], width=380))

    def _mark(self) -> str:
        """Names the proof as it stands, so that a late Undo cannot take back something else."""
        return progress.screen_key("proof", progress.pupil(), self._proof.to_json())

    def _move_to(self, proof: Proof, remark: Telling | None = None, wiped: Proof | None = None) -> None:
        self._proof, self._wiped, self._turn = proof, wiped, self._turn + 1
        self._draw(remark)
        self.send_now("state")  # before the disk is touched
        if self._saves and not self._too_new:
            self._notice = self._save(proof)
            self.state = {**self.state, "notice": self._notice}
        if self.solved and self._on_solved:
            self._on_solved(self.card)

    def _save(self, proof: Proof) -> str:
        """A whole proof stays safe while the pupil has a second go."""
        moves = proof.to_json()
        if self._proved:
            self._second_go.write({"proof": moves} if moves and not proof.whole else None)
            if not proof.whole:
                return self._second_go.notice
        self._proved |= proof.whole
        board = proof.book.board(proof.notes) if proof.whole else None
        return progress.save_card(self.card, board=board, proof=moves, proved=proof.whole, marked=True)

    def _open(self) -> None:
        moves: Any = []
        self._notice, self._proved = "", False
        if self._saves:
            saved = progress.current()
            self._notice = saved.notice
            if work := saved.cards.get(str(self.card)):
                self._proved = work.proved
                moves = (work.proved and self._second_go.read(saved).get("proof")) or work.proof or []
        self._too_new = isinstance(moves, list) and too_new(moves)
        if self._too_new:
            self._notice = say(progress.TOO_NEW)
        self._proof, self._wiped, self._turn = Proof.from_json(self.card, moves), None, 0
        self._round += 1
        self._draw()

    def _pupil_changed(self) -> None:
        if self._saves:
            self._open()
        else:
            self._draw()  # the name on the printed page

    def _draw(self, tell: Telling | None = None) -> None:
        card, proof, self._remark = self.card, self._proof, tell
        remark = tell() if tell else None
        if self._closed:
            remark = Remark("thinking", self._obstacle)
            self.state = {
                "closed": True,
                "svg": card_svg(card, labels=says.uses_labels(card)),
                **remark._asdict(),
            }
            return
        if proof.whole:
            remark = Remark("happy", say(says.PROVED))
        self.state = {
            **(remark or Remark("calm", say(says.GO_ON if proof.steps else says.START)))._asdict(),
            "round": self._round,
            "turn": self._turn,
            "at": self._mark(),
            "svg": proof_picture.pencilled_card(card, proof.notes),
            "loose": {colour: proof_picture.loose_die(card, colour, proof.notes) for colour in card.colours},
            "left": candidates_left(card, proof.notes),
            "allowance": proof.allowance,
            "given": says.given(card),
            "lines": [list(line) for line in says.lines(proof)],
            "can_undo": bool(proof.steps or self._wiped),
            "solved": proof.whole,
            "page": self._page() if proof.whole else None,
            "notice": self._notice,
        }

    def _page(self) -> dict[str, str]:
        """What the printed page has besides the steps."""
        answer = self._proof.book.board(self._proof.notes)
        return {
            "heading": says.heading(progress.pupil()),
            "card": card_svg(self.card, answer, mono=True, alone=True, labels=says.uses_labels(self.card)),
            "star": proof_picture.gold_star(mono=True),
            "ending": says.answer(self.card, answer),
        }


@cache
def _pictures() -> dict[str, str]:
    return {"star": proof_picture.gold_star(), **{mood: alien(mood) for mood in MOODS}}
