"""dcode on a school's JupyterHub. Install dcode with its `hub` extra, then run, as root:

    jupyterhub -f jupyterhub_config.py

Pupils and teachers sign in with their accounts on this Linux computer. docs/routes.md has the whole recipe.
"""

import grp
import os
import pwd
import sys
from pathlib import Path

PUPILS, TEACHERS = "pupils", "teachers"  # the system groups whose members may sign in
PROGRESS = Path("/srv/dcode-progress")  # a folder for each pupil, which the teachers can read
LANGUAGE = os.environ.get("DCODE_LANGUAGE", "")  # such as "es", for pupils who have not chosen one

c = get_config()  # noqa: F821

# This computer only: put the school's HTTPS proxy in front, or give the hub a certificate and an address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.active_server_limit = 60
c.PAMAuthenticator.allowed_groups = {PUPILS, TEACHERS}
c.Spawner.cmd = [sys.executable, "-m", "dcode", "lab", "--hub"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 180  # a whole class signs in at once


def prepare(spawner):
    """Give a pupil a private folder for progress, and a teacher the teacher's copy and sight of them all."""
    account, teachers = pwd.getpwnam(spawner.user.name), grp.getgrnam(TEACHERS).gr_gid
    PROGRESS.mkdir(exist_ok=True)
    os.chown(PROGRESS, -1, teachers)
    PROGRESS.chmod(0o2771)
    teaching = teachers in os.getgrouplist(account.pw_name, account.pw_gid)
    home = PROGRESS if teaching else PROGRESS / account.pw_name
    if not teaching:
        home.mkdir(exist_ok=True)
        os.chown(home, account.pw_uid, teachers, follow_symlinks=False)
        home.chmod(0o2750)
    spawner.args = ["--teacher"] if teaching else []
    spawner.environment = {"DCODE_HOME": str(home), "DCODE_LANGUAGE": LANGUAGE, "OPENBLAS_NUM_THREADS": "1"}


c.Spawner.pre_spawn_hook = prepare
