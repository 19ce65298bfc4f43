"""What the site is built from, and whether dist/ was built from it as it stands now."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from snowday.site.files import read, write

_SOURCES = (
    *("py", "static", "words", "licences"),
    *("index.html", "pyscript.toml", "package-lock.json", "LICENSE"),
)
_STAMP = ".cache/built-from"


def paths(project: Path) -> list[Path]:
    return [project / name for name in _SOURCES if (project / name).exists()]


def fingerprint(project: Path) -> str:
    digest = sha256()
    for file in sorted(file for path in paths(project) for file in (path, *path.rglob("*"))):
        name = file.relative_to(project).as_posix()
        if "__pycache__" not in name and not file.name.startswith(".") and not name.endswith("~"):
            with suppress(OSError):  # a folder, or a file that an editor has just removed
                digest.update(name.encode() + sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def note_built(project: Path, built_from: str) -> None:
    write(project / _STAMP, built_from)


def is_built(project: Path) -> bool:
    stamp = project / _STAMP
    return (project / "dist").is_dir() and stamp.exists() and read(stamp) == fingerprint(project)
