"""Writes the service worker: Workbox, the list of files, and static/sw.js."""

import json
import re
from hashlib import sha256
from pathlib import Path

from snowday.site.files import integrity, paths_in, read, versioned

_WORKBOX = ("core", "routing", "strategies", "precaching")
_NOT_THE_APP = re.compile(r"embed\.js|holiday-post\.html|licences\.txt|posters/.*|screenshots/.*")


def build_id(site: Path, page: str) -> str:
    listing = " ".join(versioned(site, path) for path in paths_in(site))
    return sha256((listing + page).encode()).hexdigest()[:16]


def service_worker(project: Path, site: Path, build: str) -> str:
    files = [_entry(site, path) for path in paths_in(site) if not _NOT_THE_APP.fullmatch(path)]
    workbox = [
        read(project / f"node_modules/workbox-{part}/build/workbox-{part}.prod.js").split(
            "//# source"
        )[0]
        for part in _WORKBOX
    ]
    constants = f"const FILES = {json.dumps(files)};\nconst BUILD = {json.dumps(build)};"
    return "\n".join([*workbox, constants, read(project / "static/sw.js")])


def _entry(site: Path, path: str) -> dict[str, str | None]:
    """Lists a file with its hash, so that an update caught in mid-upload fails as a whole."""
    entry = {"url": versioned(site, path), "revision": None}
    is_often_rewritten = path.endswith((".html", ".png", ".svg"))
    return entry if is_often_rewritten else entry | {"integrity": integrity(site, path)}
