"""Today's dcode and the first release, so that one run can measure both on the same computer."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "37e2da1"


class Version(NamedTuple):
    name: str
    folder: Path

    @property
    def env(self) -> dict[str, str]:
        """In which `import dcode` finds this version, with the packages that are installed here."""
        return {**os.environ, "PYTHONPATH": str(self.folder)}

    def python(self, *arguments: object) -> str:
        """Run a new Python on this version, and return what it prints."""
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, env=self.env, encoding="utf-8")


def unpack(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


def versions() -> tuple[Version, Version]:
    """The release, which is unpacked into build/ the first time, and then this checkout."""
    folder = ROOT / "build" / RELEASE
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=folder.parent))
        unpack(RELEASE, unfinished)
        unfinished.rename(folder)
    return Version(RELEASE, folder), Version("now", ROOT)
