"""A tree for two chests that the pupil fills in, one chance at a time."""

from typing import Literal

from dcode.core.treasure.decks import Decks
from dcode.errors import BadInput
from dcode.files import progress
from dcode.odds.draw.chest_pictures import tree_drawing
from dcode.odds.model import tree_words as words
from dcode.odds.model.two_chests import BLANKS, TwoChests, read_chance
from dcode.ui.base import Widget, gesture
from dcode.ui.kept import Kept
from dcode.ui.kit.sheet import Drawing, captioned
from dcode.ui.kit.svg import Bundle


class BlankTree(Widget):
    script = "odds/widgets/blank_tree.js"
    label = "A tree to fill in"

    def __init__(self, decks: Decks) -> None:
        self._tree = tree = TwoChests.of(decks)
        if not 0 < tree.stones < tree.chests:
            raise BadInput("A tree to fill in needs some chests with a stone, and some with none.")
        self._kept = Kept(progress.screen_key("tree", tree.stones, tree.chests))
        super().__init__(keep_as=self._kept.key)
        self._restore()
        progress.watch(self._restore)

    def still(self) -> Bundle:
        return captioned(self._drawing(0), self.label, words.question(BLANKS[0]), words.given(self._tree), "")

    def to_save(self) -> str:
        return captioned(self._drawing(self._filled), self.label, "", words.given(self._tree), "")[
            "image/svg+xml"
        ]

    @gesture
    def answer(self, step: int, typed: str) -> None:
        # A second tap, or a gesture sent again, names a blank that has been filled.
        if step != self._filled or self._filled == len(BLANKS):
            return
        blank, ways = BLANKS[self._filled], read_chance(str(typed))
        if ways is None:
            self._show("tip", words.UNREAD)
        elif slip := self._tree.slip(blank, ways):
            self._show("bad", words.SLIPS[slip])
        else:
            self._fill(self._filled + 1)
            self._show("good", words.right(self._tree, blank, ways))

    @gesture
    def hint(self) -> None:
        if self._filled < len(BLANKS):
            self._show("tip", words.hint(self._tree, BLANKS[self._filled]))

    @gesture
    def again(self) -> None:
        if self._filled == len(BLANKS):
            self._fill(0)
            self._show()

    def _fill(self, filled: int) -> None:
        self._filled = filled
        self._kept.write({"filled": filled} if filled else None)

    def _restore(self) -> None:
        filled = self._kept.read().get("filled")
        self._filled = filled if type(filled) is int and 0 <= filled <= len(BLANKS) else 0
        self._kept.notice = ""
        self._show()

    def _drawing(self, filled: int) -> Drawing:
        known = {blank: self._tree.ways(blank) for blank in BLANKS[:filled]}
        asked = BLANKS[filled] if filled < len(BLANKS) else None
        return tree_drawing(known, [asked.path] if asked else [], asked, words.so_far(known))

    def _show(self, look: Literal["", "good", "bad", "tip"] = "", feedback: str = "") -> None:
        finished = self._filled == len(BLANKS)
        self.state = {
            "step": self._filled,
            "finished": finished,
            "picture": self._drawing(self._filled).svg,
            "given": words.total(self._tree) if finished else words.given(self._tree),
            "question": words.FINISHED if finished else words.question(BLANKS[self._filled]),
            "look": look,
            "feedback": feedback,
            "labels": words.LABELS,
            "owner": progress.pupil(),
            "notice": self._kept.notice,
        }
