"""How long a teacher waits: whole commands, from launch to the finished file.

With --all, the first release also makes the pack for 300, which takes it a minute and a half.
"""

import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from threading import Thread
from time import perf_counter, sleep

import psutil
from measure import report
from pypdf import PdfReader
from versions import versions

from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import written
from dcode.core.puzzle.solver import solve
from dcode.files.challenges import challenge
from dcode.files.records import Progress, Work, file_name
from dcode.language.slips import KINDS

OLD, NEW = versions()


def megabytes(command):
    """The peak memory of a process, and of each that it has started and is still running. Linux only."""
    total = 0
    with suppress(psutil.Error, OSError, IndexError):
        for process in (command, *command.children(recursive=True)):
            total += int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
    return total / 1024


def run(version, *arguments):
    """The seconds that a command takes, and the most memory that its processes hold, in MB."""
    words, sizes = [sys.executable, "-m", "dcode", *map(str, arguments)], [0]
    start = perf_counter()
    command = psutil.Popen(words, cwd=version.folder, env=version.env, stdout=subprocess.PIPE)

    def watch():
        while command.returncode is None:
            sizes.append(megabytes(command))
            sleep(0.1)

    Thread(target=watch, daemon=True).start()
    command.communicate()
    assert command.returncode == 0
    return perf_counter() - start, max(sizes)


def pack(version, folder, levels, *flags):
    """Its seconds, its memory, and the pages of its key."""
    names, pdf = folder / "class.csv", folder / "pack.pdf"
    names.write_text(
        "name,level\n" + "".join(f"Sample Pupil {n},{level}\n" for n, level in enumerate(levels, 1))
    )
    return *run(version, "pack", names, "-o", pdf, "--seed", 1, *flags), len(PdfReader(pdf).pages) - len(
        levels
    )


def show(name, runs, seconds=None, memory=None):
    time, size, pages = map(median, zip(*runs, strict=True))
    report(f"  {name}: time", time, "s", under=seconds)
    report(f"  {name}: memory of all processes", size, "MB", under=memory)
    report(f"  {name}: the key", pages, "pages")
    return time


def compare(title, folder, levels, turns, times=None, **targets):
    print(title)
    old, new = zip(*([pack(one, folder, levels) for one in (OLD, NEW)] for _ in range(turns)), strict=True)
    report("  now is faster by", show(OLD.name, old) / show(NEW.name, new, **targets), "times", over=times)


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
        compare("A pack for one pupil on level 4", folder, [4], 3, times=1)
        compare("A pack for 30 pupils, all on level 4", folder, [4] * 30, 5, times=3, seconds=15)
        show("now, with --steps", [pack(NEW, folder, [4] * 30, "--steps")])
        compare("A pack for 30 pupils, all four levels", folder, mixed[:30], 1, seconds=15)
        if "--all" in sys.argv:
            compare("A pack for 300 pupils, all four levels", folder, mixed, 1, seconds=150, memory=500)
        else:
            print("A pack for 300 pupils, all four levels")
            show(NEW.name, [pack(NEW, folder, mixed)], seconds=150, memory=500)
        save_class(folder, 300)
        seconds = median(run(NEW, "report", folder, "--csv", folder / "report.csv")[0] for _ in range(5))
        report("A report on 300 pupils who have tried everything, with its table", seconds, "s", under=2)


if __name__ == "__main__":
    main()
