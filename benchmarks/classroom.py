"""How long a teacher waits: whole commands, from launch to the finished file."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from measure import report

from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import written
from dcode.core.puzzle.solver import solve
from dcode.files.challenges import challenge
from dcode.files.records import Progress, Work, file_name
from dcode.language.slips import KINDS

COMMAND = """
import resource, sys
from dcode.cli import main
code = main(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(code)
"""


def run(*arguments):
    """The seconds that a command takes, and its peak memory in MB."""
    start = perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", COMMAND, *map(str, arguments)], stdout=subprocess.PIPE, check=True
    )
    return perf_counter() - start, float(done.stdout.split()[-1])


def pack(folder, levels):
    names = folder / "class.csv"
    names.write_text(
        "name,level\n" + "".join(f"Sample Pupil {n},{level}\n" for n, level in enumerate(levels, 1))
    )
    return run("pack", names, "-o", folder / "pack.pdf", "--seed", 1)


def save_class(folder, pupils):
    """The most that there can be to read: everyone has tried every card and every exercise."""
    rng = random.Random(1)
    boards = {card: solve(card).solutions()[0].to_json() for card in map(challenge, range(1, 97))}
    exercises = [one for lesson in course.lessons() for one in lesson.exercises if not one.is_open]

    def work(slips, **more):
        made = {rng.choice(slips): 1} if rng.random() < 0.3 else {}
        return Work(
            rng.random() < 0.8, tries=rng.randint(1, 4), slips=made, updated=rng.randrange(10**9), **more
        )

    for n in range(1, pupils + 1):
        progress = Progress(
            f"Sample Pupil {n}",
            {str(card): work(list(KINDS), number=card.number, board=board) for card, board in boards.items()},
            {one.id: work([written(slip.answer) for slip in one.slips], answer="1") for one in exercises},
        )
        (folder / file_name(progress.name)).write_text(progress.to_json(), encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder, mixed = Path(scratch), [1, 2, 3, 4] * 75
        report(
            "A pack for 30 pupils, six cards each, all four levels",
            pack(folder, mixed[:30])[0],
            "s",
            under=15,
        )
        report("A pack for 30 pupils, all on level 4", pack(folder, [4] * 30)[0], "s", under=15)
        seconds, megabytes = pack(folder, mixed)
        report("A pack for 300 pupils, all four levels", seconds, "s", under=150)
        report("Its peak memory", megabytes, "MB", under=500)
        save_class(folder, 300)
        seconds, _ = run("report", folder, "--csv", folder / "report.csv")
        report("A report on 300 pupils who have tried everything, with its table", seconds, "s", under=2)


if __name__ == "__main__":
    main()
