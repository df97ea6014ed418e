"""Set dcode up in a folder of its own (.venv), and run it. All it needs is Python 3.11 or later.

python start.py               open the first lesson
python start.py --language es the same in Spanish; fr is French
python start.py serve         give the class a link (add --class)
python start.py site FOLDER   build a website with nothing to install
python start.py test          run every test, the lessons included (--quick for the fast ones)
python start.py check         run ruff and mypy
python start.py COMMAND ...   any other dcode command; --help lists them
"""

import ast
import hashlib
import importlib.util
import json
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import threading
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
BIN = ENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
UV = BIN / ("uv.exe" if os.name == "nt" else "uv")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
CACHE = ENV / "cache"  # here, so that deleting the folder removes everything
STAMP = ENV / "dcode-installed.json"
CAUSES = ROOT / "dcode" / "files" / "causes.py"
EXTRAS = ("serve", "site", "test", "check")
OLDEST = (3, 11)
# uv would unpack files beyond Windows' 260 characters, where Python cannot read them. pip says so.
LONGEST_FOLDER_FOR_UV = 90 if os.name == "nt" else 4096

# uv reads none of pip's settings. These it is told, by its own names for them.
UV_NAMES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "find-links": "UV_FIND_LINKS",
    "constraint": "UV_CONSTRAINT",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
}
# These do not change what is fetched, or from where. With any other setting, pip does the work.
HARMLESS = {
    *("timeout", "default-timeout", "retries", "cache-dir", "no-cache-dir", "config-file", "no-input"),
    *("disable-pip-version-check", "progress-bar", "no-color", "quiet", "verbose", "prefer-binary"),
    *("require-virtualenv", "break-system-packages", "root-user-action", "no-warn-script-location"),
}
UV_MANNERS = {
    "UV_INDEX_STRATEGY": "unsafe-best-match",  # as pip does: the best release in any of the user's indexes
    "UV_SYSTEM_CERTS": "1",
    "UV_NO_CONFIG": "1",
    "UV_NO_WRAP": "1",  # or a cause's words may be split between lines
    "UV_HTTP_TIMEOUT": "15",  # seconds of silence. It need not be patient, since pip comes next
    "UV_HTTP_RETRIES": "1",
}
# The lines of pip and uv that are worth a word. {0} is the part in brackets, and {n} counts such lines.
PROGRESS = {
    r"Collecting (\S+)": "Fetching package {n}: {0}",
    r"Installing collected packages: \S+,": "Unpacking. This is the slow part.",
    r"Resolved (\d+) package": "Fetching {0} packages.",
    r" ?Downloaded (\S+)": "Fetched {0}.",
    r"Prepared \d+ package": "Unpacking.",
    r"Installed \d+ package": "Finishing.",
}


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
    venv.create(ENV, symlinks=os.name != "nt")


def own_pip():
    """The command for the environment's own pip, which is put there if it is missing."""
    if not any(ENV.glob(f"{PACKAGES}/pip-*.dist-info")):
        if not importlib.util.find_spec("ensurepip"):
            sys.exit("This Python lacks a part. On Debian or Ubuntu, run: sudo apt install python3-venv")
        if failure := follow([PYTHON, "-I", "-m", "ensurepip", "--default-pip"], os.environ):
            give_up(failure)
    return [PYTHON, "-m", "pip"]


def any_pip():
    """Borrowing this Python's pip, if it has one, saves the seconds that a new one takes to set up."""
    return [sys.executable, "-m", "pip", "--python", PYTHON] if importlib.util.find_spec("pip") else own_pip()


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
        print("Installing what dcode needs. This happens once.", flush=True)
        install_packages(["--editable", f".[{','.join(extras)}]" if extras else "."])
        drop_cache()
        if any(extra in EXTRAS for extra in extras):
            compile_packages()
        STAMP.write_text(json.dumps(wanted), encoding="utf-8")  # half a stamp reads as none
    except OSError as error:
        give_up(str(error))


def install_packages(targets):
    """uv is several times as fast, but pip works in more places, and has the last word."""
    forget_half_installed()
    failure = install_with_uv(targets)
    if not failure:
        return
    causes = load_causes()
    if causes.cause(failure) is causes.FULL_DISK:
        give_up(failure)
    print("The quick way (uv) does not work here. Using pip, which takes a minute or two.", flush=True)
    forget_half_installed()
    install_with_pip(targets)


def drop_cache():
    """It was kept so that a second try could carry on. Deleting it is slow, so nobody waits for that."""
    spent = ENV / "spent"
    with suppress(OSError):  # moved first, since uv would trust a half-deleted cache
        spent.mkdir(exist_ok=True)
        CACHE.rename(spent / str(os.getpid()))
    threading.Thread(target=shutil.rmtree, args=[spent], kwargs={"ignore_errors": True}).start()


def compile_packages():
    """uv leaves each module to be compiled when first used, which suits one pupil: a lesson uses few.

    A class or the tests start many kernels at once, and each would do that same work.
    """
    print("  Getting the packages ready to start quickly.", flush=True)
    # Some packages hold samples that do not compile, so a failure means nothing.
    follow([PYTHON, "-m", "compileall", "-q", "-j0", *ENV.glob(PACKAGES)], os.environ)


def forget_half_installed():
    """A package that was cut short can pass for whole. Its RECORD names an INSTALLER only at the end."""
    for label in list(ENV.glob(f"{PACKAGES}/*.dist-info")):
        record = label / "RECORD"
        if not record.exists() or b"INSTALLER," not in record.read_bytes():
            shutil.rmtree(label)


def install_with_uv(targets):
    """Returns why not, if it cannot."""
    if len(str(ROOT)) > LONGEST_FOLDER_FOR_UV:
        return "The folder's path is long."
    settings = pip_settings()
    if settings is None or settings.keys() - UV_NAMES.keys() - HARMLESS:
        return "pip has settings that uv would not follow."
    if failure := pip(["--only-binary=:all:", "--retries=1", "uv>=0.13"], borrow=True):
        return failure
    command = [UV, "pip", "install", "--python", PYTHON, "--cache-dir", CACHE, "--color=never"]
    command += ["--only-binary=:all:", *targets, "pip"]  # pip, for `%pip install` in a notebook
    try:
        return follow(command, uv_environment(settings))
    except OSError as error:  # some schools let no downloaded program run
        return str(error)


def pip_settings():
    """What `pip install` would go by, from its files and the environment. None if it will not say."""
    command = [*any_pip(), "config", "list"]
    # A pip that is set to be quiet would list nothing.
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", "PIP_QUIET": "0"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    if done.returncode or ":env:.quiet=" not in done.stdout:
        return None
    settings = {}
    for section in ("global", "install", ":env:"):  # each overrules the one before
        for name, text in re.findall(rf"^{section}\.(.+?)=(.*)$", done.stdout, re.MULTILINE):
            if value := ast.literal_eval(text):
                settings[name] = value
    return settings


def uv_environment(settings):
    """Only pip's settings count, so that the packages come from the same place whichever installs them."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
    for name in settings.keys() & UV_NAMES.keys():
        parts = [settings[name]] if name == "cert" else settings[name].split()
        env[UV_NAMES[name]] = ("," if name == "find-links" else " ").join(parts)
    return {**env, **UV_MANNERS}


def install_with_pip(targets):
    """Wheels first, even older ones: few teachers have a compiler, and pip would rather build the newest."""
    failure = pip(["--only-binary=:all:", *targets])
    if not failure:
        return
    causes = load_causes()
    if causes.cause(failure) is not causes.NO_WHEEL:
        give_up(failure)
    print("Not every package is ready-made for this computer. Trying to build the rest.", flush=True)
    if failure := pip(["--prefer-binary", *targets]):
        cause = causes.cause(failure)
        give_up(failure, causes.NO_WHEEL if cause is causes.UNKNOWN else cause)


def pip(arguments, borrow=False):
    program = any_pip() if borrow else own_pip()
    env = {**os.environ, "PYTHONUNBUFFERED": "1", "PIP_CACHE_DIR": str(CACHE / "pip")}
    return follow([*program, "install", "--disable-pip-version-check", "--no-input", *arguments], env)


def follow(command, env):
    """Run an installer, with a line of progress in place of its pages. Returns its words only if it fails."""
    said, seen = [], dict.fromkeys(PROGRESS, 0)
    watching = sys.stdout.isatty()
    width = shutil.get_terminal_size().columns - 1
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, **output) as process:
        for line in process.stdout:
            said.append(line)
            for pattern, words in PROGRESS.items():
                if found := re.match(pattern, line):
                    seen[pattern] += 1
                    news = "  " + words.format(*found.groups(), n=seen[pattern])
                    print(f"\r{news[:width]:{width}}" if watching else f"{news}\n", end="", flush=True)
    if watching:
        print(f"\r{'':{width}}\r", end="", flush=True)
    if process.returncode:
        return "".join(said) or f"The installer stopped with code {process.returncode}."
    return None


def run(*arguments, cwd=None):
    """Run a module in the environment, and return its exit code."""
    env = {**os.environ, "PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", "")])}
    # In an older encoding, Python misreads the note that pip leaves of a folder with accents in its name.
    env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    # What uv left uncompiled would otherwise be compiled again at every launch.
    env.pop("PYTHONDONTWRITEBYTECODE", None)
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
