"""Why a download, an installation or a write failed, read from what the failure said.

start.py runs this file before anything is installed, so it imports only the standard library.
"""

import re
from typing import NamedTuple


class Cause(NamedTuple):
    signs: str  # a pattern for the words of pip, npm, Python and the system
    advice: str


FULL_DISK = Cause(
    r"No space left on device|not enough space on the disk|Dis[ck] quota exceeded|ENOSPC|File too large",
    "The disk is full, or your share of it is. Free some space.",
)
LONG_PATH = Cause(
    r"Long Path support|WinError 206|No such file or directory: '[A-Z]:(?:\\\\|[^'\\]){258}",
    "A file's path is longer than the 260 characters that Windows allows. "
    r"Move this folder to somewhere with a short path, such as C:\dcode.",
)
NO_PERMISSION = Cause(
    r"(?:Permission denied|Operation not permitted|Access is denied): ['\"]|WinError (?:5|32)\]"
    r"|Read-only file system|code (?:EACCES|EPERM)",
    "A file could not be changed: you lack permission, or another program has it open. "
    "Close any other dcode, and use a folder of your own.",
)
_OTHER_PYTHON = (
    "Install another Python from python.org (the release before the newest is the safest, and on Windows "
    "the x64 one), and delete the .venv folder if there is one."
)
NO_COMPILER = Cause(
    r"Microsoft Visual C\+\+|xcrun: error|xcode-select|Unknown compiler|Rust compiler|Rust not found"
    r"|Cargo, the Rust|(?:command|directory:) '[^']*(?:cc|clang|\+\+|cl\.exe)'|Python\.h",
    "A package is not ready-made for this computer and this Python, and there is no compiler that can "
    f"build it. {_OTHER_PYTHON}",
)
CERTIFICATES = Cause(
    r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|certificate is not trusted|SELF_SIGNED_CERT"
    r"|UNABLE_TO_(?:GET_ISSUER_CERT|VERIFY_LEAF)|CERT_HAS_EXPIRED",
    "The download's security certificate is not trusted. A school's web filter can cause this, and so can a "
    "wrong date on this computer. Try another network, or ask IT for the school's certificate.",
)
PROXY = Cause(
    r"ProxyError|Tunnel connection failed|Proxy Authentication Required|code E407",
    "The network's proxy did not let the download through. "
    "Try another network, or ask IT what HTTPS_PROXY should be.",
)
NO_NETWORK = Cause(
    r"NewConnectionError|NameResolutionError|Failed to establish a new connection|TimeoutError|timed out"
    r"|Connection (?:refused|reset|aborted|broken)|Network is unreachable|No route to host|IncompleteRead"
    r"|name resolution|Name or service not known|nodename nor servname|getaddrinfo|WinError 100\d\d"
    r"|incomplete-download|code (?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH)",
    "The internet could not be reached. Check the connection.",
)
# pip keeps quiet about a refusal. But hatchling is fetched first and suits every computer.
BLOCKED = Cause(
    r"HTTP error 40[13]|code E40[13]|No matching distribution found for hatchling",
    "The download was refused, perhaps by a school's web filter. "
    "Try another network, or ask IT to allow Python's packages.",
)
NO_WHEEL = Cause(
    r"No matching distribution|ResolutionImpossible|resolution-too-deep",
    f"A package is not ready-made for this computer and this Python. {_OTHER_PYTHON}",
)
UNKNOWN = Cause("", "The cause is not one that dcode knows. The lines above may help whoever you ask.")

# A cause comes before its effects: with no network, pip also says that no package matches.
CAUSES = (
    FULL_DISK,
    LONG_PATH,
    NO_PERMISSION,
    NO_COMPILER,
    CERTIFICATES,
    PROXY,
    NO_NETWORK,
    BLOCKED,
    NO_WHEEL,
)


def cause(said: str) -> Cause:
    return next((each for each in CAUSES if re.search(each.signs, said, re.IGNORECASE)), UNKNOWN)
