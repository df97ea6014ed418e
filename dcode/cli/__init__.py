"""The `dcode` command. Each module beside this one adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from dcode.cli import classroom, lessons, odds, puzzle, search, simulate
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


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8. An old console keeps its encoding, but must not crash on × or −.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    args = build_parser().parse_args(list(sys.argv[1:] if arguments is None else arguments) or ["lab"])
    try:
        return int(args.run(args))
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BadInput, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
