"""The `dcode` command. Each module beside this one adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from dcode import words
from dcode.cli import classroom, lessons, odds, puzzle, search, simulate
from dcode.cli.shared import language_of
from dcode.errors import BadInput


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dcode", description="Lessons on the maths of two table games. With no command, opens them."
    )
    parser.add_argument("--version", action="version", version=f"dcode {version('dcode-lessons')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (lessons, puzzle, search, odds, simulate, classroom):
        module.add(commands)
    return parser


def _command_first(arguments: list[str]) -> list[str]:
    """With no command the lessons open, and --language may come before the command."""
    first = arguments[0] if arguments else ""
    count = 2 if first == "--language" else int(first.startswith("--language="))
    flag, rest = arguments[:count], arguments[count:]
    if not rest or (flag and rest[0].startswith("-")):
        return ["lab", *arguments]
    return [rest[0], *flag, *rest[1:]]


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8. An old console keeps its encoding, but must not crash on × or −.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    args = build_parser().parse_args(_command_first(list(sys.argv[1:] if arguments is None else arguments)))
    try:
        with words.speaking(language_of(args)):
            return int(args.run(args))
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BadInput, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
