"""Puts the site together."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from string import Template

from markupsafe import escape

from snowday.app.app import App
from snowday.app.host import MemoryHost
from snowday.draw.markup import h, join
from snowday.draw.sprites import sprites
from snowday.games import GAMES
from snowday.site import runtime

# What PyScript and Pyodide fetch, one after another unless boot.js gets there first.
_DOWNLOADS = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "app.zip",
    "main.py",
    "pyscript.toml",
)


def build(project: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(project / "static", site, ignore=shutil.ignore_patterns("css"))
    shutil.copy(project / "pyscript.toml", site)
    shutil.copy(project / "py/main.py", site)
    modules = runtime.install(project, site)
    _write(site / "style.css", _stylesheet(project))
    for game in GAMES.values():
        _write(site / f"covers/{game.id}.svg", game.view.cover())
    _write(site / "index.html", _page(project, site, [*modules, "morph.js"]))


def _stylesheet(project: Path) -> str:
    shared = sorted((project / "static/css").glob("*.css"))
    of_games = sorted((project / "py/snowday/games").rglob("*.css"))
    return "\n".join(file.read_text(encoding="utf-8") for file in shared + of_games)


def _page(project: Path, site: Path, modules: list[str]) -> str:
    def versioned(path: str) -> str:
        """So that a cache never pairs this page with another build's file."""
        return f"{path}?v={sha256((site / path).read_bytes()).hexdigest()[:10]}"

    downloads = [
        {"path": path, "url": versioned(path), "size": (site / path).stat().st_size}
        for path in _DOWNLOADS
    ]
    return Template((project / "index.html").read_text(encoding="utf-8")).substitute(
        style=versioned("style.css"),
        boot=versioned("boot.js"),
        downloads=escape(json.dumps(downloads)),
        preloads=join(h("link", rel="modulepreload", href=module) for module in modules),
        sprites=sprites(),
        home=App(MemoryHost()).render().screen,
    )


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, encoding="utf-8")
