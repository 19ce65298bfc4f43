"""The licences of all that the site carries."""

import json
from importlib.metadata import distribution
from pathlib import Path

from snowday.site.files import read

# Installed beside Pyodide, but never sent to a browser.
_NOT_SHIPPED = ("ws", "@types/emscripten", "pyodide")


def gather(project: Path) -> str:
    markupsafe = distribution("markupsafe").read_text("licenses/LICENSE.txt") or ""
    notices = {"Snowday": read(project / "LICENSE"), "MarkupSafe": markupsafe}
    notices |= {file.stem: read(file) for file in sorted((project / "licences").glob("*.txt"))}
    for path, package in json.loads(read(project / "package-lock.json"))["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and name not in _NOT_SHIPPED and not package.get("dev"):
            notices[f"{name} {package['version']}"] = _licence(project / path, project)
    return "\n\n".join(
        f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text.strip()}" for name, text in notices.items()
    )


def _licence(package: Path, project: Path) -> str:
    """Gives a package's licence. One that only names it gets that licence's usual text."""
    if files := sorted(package.glob("LICEN*")):
        return "\n\n".join(map(read, files))
    about = json.loads(read(package / "package.json"))
    terms = read(project / f"licences/terms/{about['license']}.txt")
    return f"{about['license']} License\n\nCopyright (c) {about['author']}\n\n{terms}"
