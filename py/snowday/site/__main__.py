"""`python -m snowday.site [serve]`, which build.sh calls from the project's root."""

import argparse
from contextlib import suppress
from pathlib import Path

from snowday.site.build import build
from snowday.site.serve import Server

USUAL_PORT = 8000


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh")
    parser.add_argument("command", nargs="?", choices=["serve"])
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or a free one")
    arguments = parser.parse_args()
    site = Path("dist")
    build(Path.cwd(), site)
    print(f"Built {site}/")
    if arguments.command == "serve":
        try:
            server = Server(site, USUAL_PORT if arguments.port is None else arguments.port)
        except (OSError, OverflowError) as error:
            if arguments.port is not None:
                raise SystemExit(f"Cannot listen on port {arguments.port}: {error}") from None
            print(f"Port {USUAL_PORT} is taken. Games saved there will not show on another port.")
            server = Server(site)
        print(f"Snowday is at {server.address} (Ctrl+C stops it)", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
