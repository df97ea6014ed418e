"""A link for the class: Voilà, serving a fresh folder of pupils' copies and nothing else."""

import logging
import os
import secrets
import socket
import tempfile
import webbrowser
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tornado.ioloop import IOLoop

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.leading import served_screens, together
from dcode.classroom.leading.conductor import Conductor
from dcode.classroom.leading.launching import OWNER
from dcode.classroom.leading.orders import TOGETHER, ClassNotes
from dcode.classroom.lessons import course
from dcode.classroom.routes import addresses, open_files, resuming, served, spares, visitors
from dcode.classroom.routes.class_server import ClassServer, settings
from dcode.classroom.routes.needs import hold_port
from dcode.classroom.routes.resuming import Record
from dcode.errors import BadInput
from dcode.files import progress, saving

USUAL_PORT, USUAL_PUPILS, USUAL_IDLE_MINUTES = 8866, 32, 20


@dataclass(frozen=True)
class ClassOptions:
    """What the teacher asked for. What is None is as usual, or as it was for a class that carries on."""

    for_class: bool
    lesson: str | None
    cards: Path | None
    pupils: int | None
    idle_minutes: int | None
    progress: Path | None
    resume: bool = False
    address: str | None = None
    language: str | None = None


@words.speaking(words.ENGLISH)  # for the teacher. Each page sets its own pupil's
def serve(plan: ClassOptions, *, port: int | None = None, browser: bool = True) -> None:
    """Serve the lessons until stopped."""
    home = plan.progress or progress.home()
    most_warm = spares.most_allowed()
    with ExitStack() as held:
        scratch = held.enter_context(
            tempfile.TemporaryDirectory(prefix=resuming.SCRATCH, ignore_cleanup_errors=True)
        )
        folder = Path(scratch, "lessons")
        with saving.locked(home / "class"):  # two servers that start together must not take one class
            record, session, listener = begin(plan, port, home, folder, held)
        # With a kernel for each pupil, numpy's spare threads would only cost memory.
        os.environ.update(DCODE_HOME=str(home), DCODE_SHARED="1", OPENBLAS_NUM_THREADS="1")
        os.environ.update(JUPYTER_PREFER_ENV_PATH="1", IPYTHONDIR=str(Path(scratch, "ipython")))
        server = ClassServer(
            config=settings(record, folder), ip=listen_on(record.for_class), port=record.port
        )
        server.home, server.record, server.conductor = home, record, conduct(home, record, session, folder)
        server.listener, server.places, server.most_warm = listener, session.places, most_warm
        # The desk gives --pupils even to a link that only the teacher is trying.
        server.class_is_coming = record.for_class or (plan.pupils is not None and OWNER not in os.environ)
        server.initialize([])
        server.tornado_settings = {"dcode": session, "dcode_server": server, "xsrf_cookies": True}
        logging.getLogger("tornado").setLevel(logging.ERROR)
        mine = f"http://127.0.0.1:{record.port}/{'screen' if record.for_class else ''}?token={session.code}"
        announce(session, mine, home, for_class=record.for_class)
        if browser:
            open_when_listening(mine)
        server.start()
    print("Stopped. The code no longer works, unless you start again with --resume.")


def begin(
    plan: ClassOptions, port: int | None, home: Path, folder: Path, held: ExitStack
) -> tuple[Record, visitors.Session, socket.socket]:
    """Start a class or carry one on. Its record changes only once the whole plan is known to work.

    Its port is `held` from the moment that it is chosen, so no other link can choose it too.
    """
    records = resuming.read(home)
    earlier = earlier_class(plan, port, records, home)
    if earlier:
        plan = carried_on(plan, earlier)
    listener = held.enter_context(choose_port(plan, port, earlier, records))
    port = int(listener.getsockname()[1])
    adapters = reachable(plan)
    today = served.prepare(folder, plan.lesson, plan.cards)
    (folder / TOGETHER).write_bytes(notebooks.to_bytes(together.notebook()))
    pupils = plan.pupils or USUAL_PUPILS
    places = room_for(pupils)
    record = Record(
        code=earlier.code if earlier else visitors.new_code(),
        secret=earlier.secret if earlier else secrets.token_hex(32),
        port=port,
        for_class=plan.for_class,
        lesson=plan.lesson,
        cards=str(plan.cards.absolute()) if plan.cards else None,
        address=plan.address,
        pupils=pupils,
        idle_minutes=plan.idle_minutes or USUAL_IDLE_MINUTES,
        used=earlier.used if earlier else {},
        seated=earlier.seated[:places] if earlier and earlier.port == port else [],
        stopped=False,
        saved=0,
        pid=os.getpid(),
        scratch=folder.parent.name,
        language=plan.language or words.default(),
    )
    resuming.clear_up(home, records)
    if not earlier:
        ClassNotes(home, port, record.code).forget()
    resuming.write(home, record)
    if earlier and earlier.port != port:
        resuming.forget(home, earlier)
        print("Carrying on with the same code, but at a new address, so pupils must join again.\n")
    elif earlier:
        print("Carrying on with the last class: the same code, names and places.")
        print("For a new class, press Ctrl+C and start again without --resume.\n")
    session = visitors.Session(
        code=record.code,
        addresses=tuple(f"{adapter.ip}:{port}" for adapter in adapters),
        places=places,
        notebooks=frozenset(path.name for path in folder.glob("*.ipynb")),
        today=today,
        desk_key=record.desk_key,
        adapters=tuple(adapter.name for adapter in adapters),
    )
    return record, session, listener


def conduct(home: Path, record: Record, session: visitors.Session, folder: Path) -> Conductor:
    about = {"today": session.today, "notebooks": sorted(session.notebooks), "address": session.addresses[0]}
    notes = ClassNotes(home, record.port, record.code)
    screens = partial(served_screens.screens_of, folder.parent)
    return Conductor(home, notes, about, screens, record.language)


def earlier_class(plan: ClassOptions, port: int | None, records: list[Record], home: Path) -> Record | None:
    """The class to carry on with: of several, the latest that was started in the same way."""
    if plan.resume:
        candidates = resuming.resumable(records, port, home)
    else:
        candidates = resuming.crashed(records, plan.for_class, port)
    today = (plan.lesson, str(plan.cards.absolute()) if plan.cards else None)

    def unlike(record: Record) -> tuple[bool, bool]:
        return plan.for_class and not record.for_class, any(today) and today != (record.lesson, record.cards)

    return min(candidates, key=unlike, default=None)


def carried_on(plan: ClassOptions, earlier: Record) -> ClassOptions:
    if plan.lesson is None and plan.cards is None:
        lesson, cards = earlier.lesson, earlier.cards
        plan = replace(
            plan,
            lesson=lesson if lesson and (course.is_number(lesson) or still_there(lesson)) else None,
            cards=Path(cards) if cards and still_there(cards) else None,
        )
    if plan.address is None and any(earlier.address in (one.name, one.ip) for one in addresses.adapters()):
        plan = replace(plan, address=earlier.address)
    return replace(
        plan,
        for_class=plan.for_class or earlier.for_class,
        pupils=plan.pupils or earlier.pupils,
        idle_minutes=plan.idle_minutes or earlier.idle_minutes,
        language=plan.language or earlier.language or None,
    )


def still_there(file: str) -> bool:
    if not (there := Path(file).is_file()):
        print(f"Left out: {file}, which is no longer there.")
    return there


def listen_on(for_class: bool) -> str:
    return "0.0.0.0" if for_class else "127.0.0.1"


def choose_port(
    plan: ClassOptions, chosen: int | None, earlier: Record | None, records: list[Record]
) -> socket.socket:
    listen = listen_on(plan.for_class)
    if earlier and chosen is None:
        with suppress(BadInput):
            return hold_port(listen, earlier.port, USUAL_PORT)
    # Each port has one record, whatever the address; and a class that has just crashed may be back.
    taken = [one.port for one in records if one.running or (one.just_crashed and chosen is None)]
    return hold_port(listen, chosen, USUAL_PORT, taken)


def reachable(plan: ClassOptions) -> list[addresses.Adapter]:
    if plan.address is not None and not plan.for_class:
        raise BadInput("--address chooses the address that pupils are shown, so it needs --class.")
    adapters = addresses.ranked(plan.address) if plan.for_class else []
    if plan.for_class and not adapters:
        print("This computer is on no network, so pupils cannot reach it yet. Connect, then start again.")
    return adapters or [addresses.Adapter("this computer", "127.0.0.1")]


def room_for(pupils: int) -> int:
    places = open_files.make_room(pupils)
    if not places:
        raise BadInput("This computer allows too few open files to serve a lesson. Raise `ulimit -n`.")
    if places < pupils:
        print(f"This computer's limit on open files (`ulimit -n`) leaves room for {places}, not {pupils}.")
    return places


def announce(session: visitors.Session, mine: str, home: Path, *, for_class: bool) -> None:
    if for_class:
        print(f"Pupils go to   {session.addresses[0]}\nand type       {session.spaced_code}\n")
        others = [
            f"{address.split(':')[0]} ({adapter})"
            for address, adapter in zip(session.addresses[1:], session.adapters[1:], strict=True)
        ]
        if others:
            print(f"If they cannot reach it, choose another with --address: {', '.join(others)}")
        print(f"To show this large, with a QR code, open {mine}")
    else:
        print(f"The lessons are at {mine}\nOnly this computer can reach them. For pupils, add --class.")
    print(f'There is room for {session.places}. To see how they are doing: dcode report "{home}"')
    print("Keep this window open. Press Ctrl+C here to stop.", flush=True)


def open_when_listening(address: str) -> None:
    loop = IOLoop.current()
    loop.add_callback(loop.run_in_executor, None, webbrowser.open, address)
