"""What the players keep from the chests: stones, rum, pearls and shells, and debts to the pirate."""

from typing import Any

from dcode.core.treasure.moves import clockwise

# What happened, to which seat, and the details. `language.events.tell` puts each kind into a sentence.
Event = tuple[Any, ...]


class Loot:
    """Everyone's belongings, by seat. All of it is public."""

    def __init__(self, players: int, log: list[Event]) -> None:
        self.stones = [0] * players
        self.rum = [0] * players
        self.pearls = [0] * players
        self.shells = [0] * players
        self.debts: list[list[int | None]] = [[] for _ in range(players)]  # to whom, oldest first
        self.log = log

    def find(self, seat: int, thing: str) -> None:
        """Keep what a chest held."""
        if thing == "stone":
            self._earn(seat)
        elif thing == "rum":
            self.rum[seat] += 1
        elif thing == "pearl":
            self.pearls[seat] += 1
            self._pair_up(seat)
        elif thing == "shell":
            self.shells[seat] += 1
            self._pair_up(seat)

    def ward_off(self, seat: int) -> bool:
        """Spend a rum on the pirate, if there is one to spend."""
        if not self.rum[seat]:
            return False
        self.rum[seat] -= 1
        self.log.append(("warded", seat))
        return True

    def rob(self, seat: int, receiver: int | None) -> None:
        """The pirate takes a stone now, or else the next one earned. With no receiver it is lost."""
        if self.stones[seat]:
            self.stones[seat] -= 1
            self._hand_over("gave", seat, receiver)
        else:
            self.debts[seat].append(receiver)
            self.log.append(("owes", seat, receiver))

    def _earn(self, seat: int) -> None:
        if self.debts[seat]:
            self._hand_over("paid", seat, self.debts[seat].pop(0))
        else:
            self.stones[seat] += 1

    def _hand_over(self, kind: str, seat: int, receiver: int | None) -> None:
        if receiver is not None:
            self.stones[receiver] += 1  # a gift is not earned, so it pays no debt
        self.log.append((kind, seat, receiver))

    def _pair_up(self, finder: int) -> None:
        """A free shell goes to a free pearl, and together they are a stone."""
        if any(self.pearls) and any(self.shells):
            seats = clockwise(finder, len(self.stones))
            pearl = next(seat for seat in seats if self.pearls[seat])
            shell = next(seat for seat in seats if self.shells[seat])
            self.pearls[pearl] -= 1
            self.shells[shell] -= 1
            self.log.append(("paired", pearl, shell))
            self._earn(pearl)
