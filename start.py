"""Set dcode up in a folder of its own (.venv), and run it. All it needs is Python 3.11 or later.

python start.py               open the first lesson
python start.py --language es the same in Spanish; fr is French
python start.py serve         give the class a link (add --class)
python start.py site FOLDER   build a website with nothing to install
python start.py test          run every test, the lessons included (--quick for the fast ones)
python start.py check         run ruff and mypy
python start.py COMMAND ...   any other dcode command; --help lists them
"""

import hashlib
import importlib.util
import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
BIN = ENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = ENV / "dcode-installed.json"
CAUSES = ROOT / "dcode" / "files" / "causes.py"
EXTRAS = ("serve", "site", "test", "check")
OLDEST = (3, 11)


def installed():
    """What the last finished installation left here, if the folder has not moved since."""
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
        return stamp if stamp["folder"] == str(ROOT) and PYTHON.exists() else {}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def load_causes():
    """Importing it by name would import dcode, whose packages are the ones that are missing."""
    spec = importlib.util.spec_from_file_location("causes", CAUSES)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def give_up(said, cause=None):
    advice = (cause or load_causes().cause(said)).advice
    last_words = "\n".join(said.splitlines()[-15:])
    sys.exit(f"{last_words}\n\nInstalling failed. {advice}\nThen run this again.")


def make_environment():
    print(f"Making a private Python environment in {ENV}", flush=True)
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("This Python lacks a part. On Debian or Ubuntu, first run: sudo apt install python3-venv")
    try:
        venv.create(ENV, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError as error:
        give_up(f"{error}\n{(error.output or b'').decode(errors='replace')}")


def install(extras):
    """Install whatever is missing. After the first time this costs nothing, and needs no network."""
    stamp = installed()
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if platform.machine() == "ARM64" and sysconfig.get_platform() == "win-amd64":
        extras = [*extras, "x64"]
    extras = sorted({*extras, *stamp.get("extras", [])})
    wanted = {"folder": str(ROOT), "recipe": recipe, "extras": extras}
    if stamp == wanted:
        return
    try:
        if not stamp:
            make_environment()
        print("Installing what dcode needs. This happens once, and takes a minute or two.", flush=True)
        install_packages(["--editable", f".[{','.join(extras)}]" if extras else "."])
        STAMP.write_text(json.dumps(wanted), encoding="utf-8")  # half a stamp reads as none
    except OSError as error:
        give_up(str(error))


def install_packages(targets):
    """Wheels first, even older ones: few teachers have a compiler, and pip would rather build the newest."""
    command = ["install", "--disable-pip-version-check", "--no-input"]
    failure = pip([*command, "--only-binary=:all:", *targets])
    if not failure:
        return
    causes = load_causes()
    if causes.cause(failure) is not causes.NO_WHEEL:
        give_up(failure)
    print("Not every package is ready-made for this computer. Trying to build the rest.", flush=True)
    if failure := pip([*command, "--prefer-binary", *targets]):
        cause = causes.cause(failure)
        give_up(failure, causes.NO_WHEEL if cause is causes.UNKNOWN else cause)


def pip(arguments):
    """Run pip, with a line of progress in place of its pages. Returns its words only if it fails."""
    said, fetched = [], 0
    watching = sys.stdout.isatty()
    width = shutil.get_terminal_size().columns - 1
    command = [str(PYTHON), "-u", "-m", "pip", *arguments]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    with subprocess.Popen(command, cwd=ROOT, **output) as process:
        for line in process.stdout:
            said.append(line)
            if line.startswith("Collecting "):
                fetched += 1
                news = f"  Fetching package {fetched}: {line.split()[1]}"
            elif line.startswith("Installing collected"):
                news = f"  Unpacking {line.count(',') + 1} packages. This is the slow part."
            else:
                continue
            print(f"\r{news[:width]:{width}}" if watching else news, end="" if watching else "\n", flush=True)
    print()
    if process.returncode:
        return "".join(said) or f"pip stopped with code {process.returncode}."
    return None


def run(*arguments, cwd=None):
    """Run a module in the environment, and return its exit code."""
    env = {**os.environ, "PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", "")])}
    # In an older encoding, Python misreads the note that pip leaves of a folder with accents in its name.
    env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    process = subprocess.Popen([str(PYTHON), "-m", *arguments], cwd=cwd, env=env)
    # Ctrl+C reaches the child too, and it needs a moment to close its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    return process.wait()


def pytest_options(given):
    """What pytest is told. The user's own options come last, so that they win: `-n 0` runs one at a time."""
    # Each file stays with one worker, and in order: a notebook's cells depend on those above.
    parallel = ["--numprocesses=logical", "--dist=loadfile", "--no-loadscope-reorder"]
    if "--quick" in given:
        rest = [option for option in given if option != "--quick"]
        return [*parallel, "--maxprocesses=4", "-m", "not slow and not browser", *rest]
    # A browser test is three busy programs, and it has time limits.
    return [*parallel, "--maxprocesses=2", "--nbval", *given]


def command_in(arguments):
    """As for `dcode` itself, --language may come first, and no command means lab."""
    if not arguments or not arguments[0].startswith("--language"):
        return arguments[0] if arguments else "lab"
    rest = arguments[1 if "=" in arguments[0] else 2 :]
    return rest[0] if rest and not rest[0].startswith("-") else "lab"


def main(arguments):
    if sys.version_info < OLDEST:
        sys.exit(f"dcode needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org.")
    command = command_in(arguments)
    if command in ("-h", "--help"):
        print(__doc__)
    # Checking the routes' types needs their libraries, which the tests bring.
    extras = ["check", "test"] if command == "check" else [command] if command in EXTRAS else []
    install(
        ["serve"] if command == "lab" and "--teacher" in arguments else extras
    )  # the desk starts the link
    if command == "test":
        return run("pytest", *pytest_options(arguments[1:]), cwd=ROOT)
    if command == "check":
        checks = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",)]
        return max(abs(run(*check, cwd=ROOT)) for check in checks)
    return run("dcode", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to carry on.")
