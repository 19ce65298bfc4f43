"""Reads each translation once, since a build needs it three times."""

from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po


@cache
def catalogue_of(project: Path, tag: str) -> Catalog:
    with (project / f"words/{tag}.po").open("rb") as source:
        return read_po(source, abort_invalid=True)
