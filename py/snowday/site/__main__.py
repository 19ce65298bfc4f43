"""`python -m snowday.site [serve]`, which build.sh calls from the project's root."""

import argparse
import os
import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from snowday.app.parts.snippets import SITE_ZIP
from snowday.site import sources
from snowday.site.build import build
from snowday.site.command import USUAL_PORT, serve_forever
from snowday.site.files import pack

_SITE = Path("dist")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh", allow_abbrev=False)
    parser.add_argument("command", nargs="?", choices=["serve"])
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or a free one")
    parser.add_argument("--watch", action="store_true", help="build again after each change")
    arguments = parser.parse_args()
    built_from = sources.fingerprint(Path.cwd())
    _build()
    sources.note_built(Path.cwd(), built_from)
    print(f"Built {_SITE}/, and {_SITE / SITE_ZIP}", flush=True)
    if arguments.command == "serve":
        watch = partial(_watch, built_from) if arguments.watch else None
        serve_forever(_SITE, arguments.port, meanwhile=watch)


def _build() -> None:
    """Builds elsewhere first, so that a failure leaves the last site whole."""
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        build(Path.cwd(), site, os.environ.get("SNOWDAY_ADDRESS", ""))
        pack(site)
        shutil.rmtree(_SITE, ignore_errors=True)
        shutil.copytree(site, _SITE, dirs_exist_ok=True)


def _watch(built_from: str) -> None:
    from snowday.site.watch import rebuilds  # only the `watch` extra brings its library

    for has_worked in rebuilds(Path.cwd(), built_from, [sys.executable, "-m", "snowday.site"]):
        if not has_worked:
            print("The build failed. The last good one is still being served.", flush=True)


if __name__ == "__main__":
    main()
