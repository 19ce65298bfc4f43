"""The `snowday` command."""

import argparse
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from snowday.site import report
from snowday.site.files import give_address, pack
from snowday.site.serve import Server

USUAL_PORT = 8000
_IN_THE_WHEEL = Path(__file__).with_name("built")
_CHECKOUT = Path(__file__).parents[3]


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="snowday", description="Family dice games.")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="serve the games to this computer")
    serve.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or a free one")
    build = commands.add_parser("build", help="write the site into a folder, for a static host")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.add_argument(
        "--address",
        default=os.environ.get("SNOWDAY_ADDRESS", ""),
        metavar="URL",
        help="where the site will be, so that link previews have their picture",
    )
    replay = commands.add_parser("replay", help="print a game's result, or its first illegal move")
    replay.add_argument("file", metavar="FILE", help="holding a record or a link; - for the input")
    arguments = parser.parse_args(words)
    try:
        if arguments.command == "replay":
            is_piped = arguments.file == "-"
            sys.exit(
                report.report(
                    sys.stdin.buffer.read() if is_piped else Path(arguments.file).read_bytes()
                )
            )
        elif arguments.command == "build":
            _export(arguments.folder, arguments.address)
        else:
            with TemporaryDirectory() as folder:
                _write_site(Path(folder, "site"))
                serve_forever(Path(folder, "site"), arguments.port)
    except OSError as error:
        parser.exit(2, f"snowday: {error.filename}: {error.strerror}\n")


def serve_forever(
    site: Path, port: int | None, meanwhile: Callable[[], None] | None = None
) -> None:
    try:
        server = Server(site, USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise SystemExit(f"Cannot listen on port {port}: {error}") from None
        print(f"Port {USUAL_PORT} is taken. Games saved there will not show on another port.")
        server = Server(site)
    print(f"Snowday is at {server.address} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        if meanwhile:
            with server.running():
                meanwhile()
        else:
            server.serve_forever()


def _export(folder: Path, address: str) -> None:
    """Copies the site out. It deletes nothing, and overwrites only an earlier Snowday."""
    page = folder / "index.html"
    is_ours = page.is_file() and b'name="snowday-build"' in page.read_bytes()
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        _write_site(site)
        give_address(site, address)
        clashes = [file.name for file in sorted(site.iterdir()) if (folder / file.name).exists()]
        if clashes and not is_ours:
            raise SystemExit(f"{folder} has its own {clashes[0]}. Please name another folder.")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    print(f"Built {folder}{os.sep}")


def _write_site(site: Path) -> None:
    if _IN_THE_WHEEL.is_dir():
        shutil.copytree(_IN_THE_WHEEL, site, ignore=shutil.ignore_patterns("__pycache__"))
    elif (_CHECKOUT / "node_modules").is_dir():
        from snowday.site.build import build

        build(_CHECKOUT, site)
    else:
        raise SystemExit("This copy has no built site. Run ./build.sh in its checkout first.")
    pack(site)
