"""Check that dcode installs with no compiler on every computer that docs/install.md lists. Needs the network.

uv works out what each would be given, from wheels alone. Nothing is installed or run.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
OLDEST_MACOS = "13"
ROUTES = ("serve", "site")


class Computer(NamedTuple):
    name: str
    target: str  # as uv knows it
    pythons: tuple[str, ...] = PYTHONS
    extras: tuple[str, ...] = ROUTES


COMPUTERS = (
    Computer("Windows, x64", "x86_64-pc-windows-msvc", extras=(*ROUTES, "x64")),
    Computer("Windows on ARM", "aarch64-pc-windows-msvc", PYTHONS[1:]),  # PyYAML has no wheel for 3.11
    Computer(f"macOS {OLDEST_MACOS} or later, Intel", "x86_64-apple-darwin"),
    Computer(f"macOS {OLDEST_MACOS} or later, Apple silicon", "aarch64-apple-darwin"),
    Computer("Linux with glibc 2.28 or later, x64", "x86_64-manylinux_2_28"),
    Computer("Linux with glibc 2.28 or later, ARM64", "aarch64-manylinux_2_28"),
)


def problem(computer: Computer, python: str, project: Path = ROOT) -> str:
    """Why the project cannot be installed there from wheels, or nothing if it can."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet", "--system-certs"]
    command += ["--only-binary=:all:", f"--python-platform={computer.target}", f"--python-version={python}"]
    command += [f"--python={sys.executable}", *(f"--extra={extra}" for extra in computer.extras)]
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0"}
    done = subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="utf-8")
    return (done.stderr or "uv failed.") if done.returncode else ""


def main(project: Path = ROOT) -> int:
    failed = False
    for computer in COMPUTERS:
        for python in computer.pythons:
            found = problem(computer, python, project)
            print(f"{computer.name}, Python {python}: {found or 'wheels for everything'}", flush=True)
            failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
