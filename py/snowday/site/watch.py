"""Builds the site again whenever one of its sources changes."""

import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from watchfiles import watch

from snowday.site import sources


def rebuilds(project: Path, built_from: str, command: Sequence[str]) -> Iterator[bool]:
    """Runs the command after each change, and yields whether it worked.

    The build imports the app, so only a new process would see the change.
    """
    while True:
        if (now := sources.fingerprint(project)) == built_from:
            # A new watch each time, since an editor that replaces a file ends the watch on it.
            next(watch(*sources.paths(project)))
        else:
            built_from = now
            yield subprocess.run(command, cwd=project, check=False).returncode == 0
