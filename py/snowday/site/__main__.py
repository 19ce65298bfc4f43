"""`python -m snowday.site [serve]`, which build.sh calls from the project's root."""

import argparse
import os
from pathlib import Path

from snowday.app.parts.snippets import SITE_ZIP
from snowday.site.build import build
from snowday.site.command import USUAL_PORT, serve_forever
from snowday.site.files import pack


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh")
    parser.add_argument("command", nargs="?", choices=["serve"])
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or a free one")
    arguments = parser.parse_args()
    site = Path("dist")
    build(Path.cwd(), site, os.environ.get("SNOWDAY_ADDRESS", ""))
    pack(site)
    print(f"Built {site}/, and {site / SITE_ZIP}")
    if arguments.command == "serve":
        serve_forever(site, arguments.port)


if __name__ == "__main__":
    main()
