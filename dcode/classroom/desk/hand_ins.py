"""Files that pupils have handed in. Each is kept whole, beside the live files and never mixed with them."""

from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from dcode.files import saving
from dcode.files.records import FORMAT, Damaged, TooNew, file_name, read_progress
from dcode.files.text import Upload
from dcode.phrases import counted

FOLDER = "handed-in"
ADDED, ALREADY_HERE = "added", "already here"
DAMAGED = "is damaged. Ask for it again."
TOO_NEW = "was saved by a newer dcode. Update dcode to open it."
FOREIGN = "is not a pupil's saved work."
UNREAD = "is a folder, or is too big to be a pupil's saved work."


class Receipt(NamedTuple):
    file: str
    outcome: str  # ADDED, ALREADY_HERE, or the rest of a sentence about the file


def take_in(folder: Path, name: str, data: bytes | None) -> Receipt:
    """The copy is named after its contents, so it replaces nothing, and a second drop is recognised."""
    if data is None:
        return Receipt(name, UNREAD)
    try:
        work = read_progress(Upload(name, data))
    except TooNew:
        return Receipt(name, TOO_NEW)
    except Damaged:
        ours = FORMAT.encode() in data[:60] or (name.lower().endswith(".json") and not data.strip(b"\0 \r\n"))
        return Receipt(name, DAMAGED if ours else FOREIGN)
    owner = Path(file_name(work.name)).stem.rpartition("-")[0] or "guest"
    path = folder / FOLDER / f"{owner}-{sha256(data).hexdigest()[:10]}.json"
    try:
        if path.is_file() and path.read_bytes() == data:
            return Receipt(name, ALREADY_HERE)
        path.parent.mkdir(parents=True, exist_ok=True)
        saving.write(path, data)
    except OSError as error:
        return Receipt(name, f"could not be copied to {path.parent}: {error.strerror}.")
    return Receipt(name, ADDED)


def in_words(receipts: list[Receipt], *, hide_names: bool) -> dict[str, Any]:
    """A line about them all, and a line for each that was refused. A file is named after its pupil."""
    outcomes = [receipt.outcome for receipt in receipts]
    refused = [
        f"{f'File {n}' if hide_names else file} {outcome}"
        for n, (file, outcome) in enumerate(receipts, 1)
        if outcome not in (ADDED, ALREADY_HERE)
    ]
    counts = {ALREADY_HERE: outcomes.count(ALREADY_HERE), "not added": len(refused)}
    parts = [f"{counted(outcomes.count(ADDED), 'hand-in')} added"]
    parts += [f"{count} {what}" for what, count in counts.items() if count]
    return {"words": f"{', '.join(parts)}." if receipts else "", "refused": refused}
