"""How long the proof board takes to answer a move, with its drawing and its saving, over our 96 cards."""

import os
import tempfile
from statistics import median
from time import process_time

from measure import report

import dcode
from dcode.core.puzzle.proof.claims import place_of
from dcode.core.puzzle.proof.proofs import Proof, openings


def main() -> None:
    times = []
    for number in range(1, 97):
        board, proof = dcode.prove(number), Proof.begin(dcode.challenge(number))
        book, notes = proof.book, proof.start
        while not board.solved:
            using, left = next(openings(book, notes))
            picks = [{"place": place_of(unknown), "values": values} for unknown, values in left.items()]
            start = process_time()
            board.ask(picks, using)
            times.append(1000 * (process_time() - start))
            notes = book.learn(notes, left)
        board.close()
    report("a move on the proof board, median", median(times), "ms")
    report("  the slowest", max(times), "ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DCODE_HOME"] = home
        main()
