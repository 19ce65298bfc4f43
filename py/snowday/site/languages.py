"""Each file in words/ becomes a language of the site. English is the source's own."""

import json
import os
import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo

from snowday.site import fonts
from snowday.site.catalogues import catalogue_of
from snowday.site.files import download, versioned, write

#: What language.js knows of a language.
Language = dict[str, Any]


def tags_in(project: Path) -> list[str]:
    return sorted(file.stem for file in project.glob("words/*.po"))


def compiled(project: Path, tag: str) -> bytes:
    write_mo(file := BytesIO(), catalogue_of(project, tag))
    return file.getvalue()


def in_language(project: Path, tag: str, module: str, *arguments: str | Path) -> str:
    """Runs the module's `main` in a Python of its own, since the app keeps its first words."""
    command = [sys.executable, "-m", "snowday.site.in_language", tag, module, *arguments]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"}
    catalogue = compiled(project, tag)
    done = subprocess.run(command, input=catalogue, stdout=subprocess.PIPE, env=environment)
    done.check_returncode()
    return done.stdout.decode()


def install(project: Path, site: Path, tag: str) -> Language:
    """Writes all of a language's files, and last the script that names them."""
    language: Language = json.loads(
        in_language(project, tag, "snowday.site.prerendered", site, tag)
    )
    folder = f"words/{tag}"
    (site / f"{folder}/catalogue.bin").write_bytes(zlib.compress(compiled(project, tag), 9))
    language["downloads"] = [download(site, f"{folder}/catalogue.bin") | {"name": "words.mo"}]
    language["fonts"] = {}
    for weights, font in fonts.for_language(project, tag).items():
        (site / (path := f"{folder}/letters-{weights.split()[0]}.woff2")).write_bytes(font)
        language["fonts"][weights] = versioned(site, path)
    language["style"] = fonts.style(language["fonts"])
    write(site / f"{folder}/page.js", f"language.become({json.dumps(language)});")
    return language
