"""`python -m dcode` is the `dcode` command."""

from dcode.cli import main

raise SystemExit(main())
