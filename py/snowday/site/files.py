"""Reading, writing, naming and packing the site's files, alike on every system."""

import re
import zipfile
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from snowday.app.parts.snippets import SITE_ZIP


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\n")


def paths_in(site: Path) -> list[str]:
    files = (file for file in site.rglob("*") if file.is_file() and file.name != SITE_ZIP)
    return sorted(file.relative_to(site).as_posix() for file in files)


def versioned(site: Path, path: str) -> str:
    """Adds a hash to a path, so that a cache never pairs a page with another build's file."""
    return f"{path}?v={sha256((site / path).read_bytes()).hexdigest()[:10]}"


def download(site: Path, path: str) -> dict[str, str | int]:
    """Describes a file for boot.js, which inflates a .bin and gives it to Python as `name`."""
    name, size = path.replace(".bin", ".zip"), (site / path).stat().st_size
    return {"path": path, "name": name, "url": versioned(site, path), "size": size}


def integrity(site: Path, path: str) -> str:
    return "sha256-" + b64encode(sha256((site / path).read_bytes()).digest()).decode()


def give_address(site: Path, address: str) -> None:
    """Writes the site's address into the page, since link previews need their picture's in full."""
    if not address:
        return
    if not re.fullmatch(r"https?://[^/?#\s]+[^?#\s]*", address):
        raise SystemExit(f"The address must be like https://example.org/games, not {address[:80]}")
    folder = escape(address.removesuffix("index.html").rstrip("/"))
    page = read(site / "index.html").replace('content="posters/', f'content="{folder}/posters/')
    write(site / "index.html", page)


def pack(site: Path) -> None:
    """Zips the site into a file inside itself, which the Embed dialog offers."""
    with zipfile.ZipFile(site / SITE_ZIP, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths_in(site):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, (site / path).read_bytes(), zipfile.ZIP_DEFLATED)
