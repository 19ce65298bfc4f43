"""Reading what a player hands in: a file or pasted text, holding a link or a record."""

import re

from snowday.app import links, safe_json
from snowday.core.errors import BadRecord

LARGEST = 20_000_000


def text_of(file: bytes) -> str:
    """In any of the encodings that editors save in."""
    if len(file) > LARGEST:
        raise BadRecord("The file is too large to be from Snowday.")
    if file[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return file.decode("utf-16", errors="replace")
    if b"\0" in file[:2]:
        return file.decode("utf-16-le" if file[0] else "utf-16-be", errors="replace")
    try:
        return file.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return file.decode("cp1252", errors="replace")


def read(text: str) -> object:
    text = text.strip().rstrip("\x1a").strip()  # the end-of-file mark of DOS
    if not text:
        raise BadRecord("There is nothing in it.")
    if text[0] in "{[":
        return safe_json.parse(text)
    if links.MARK in text:
        return links.read(text)
    raise BadRecord("It is neither a Snowday link nor a Snowday file.")


def file_name(*parts: str, kind: str) -> str:
    """Letters and digits alone, whatever players have called themselves."""
    words = re.findall(r"\w+", " ".join(parts))
    return f"{'-'.join(words)}.{kind}"
