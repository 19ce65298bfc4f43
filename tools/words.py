"""`./build.sh words`: extracts words/snowday.pot, and brings each language up to it."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import read_po, write_po

PROJECT = Path(__file__).parents[1]
SOURCE, TEMPLATE = PROJECT / "py/snowday", PROJECT / "words/snowday.pot"
KEYWORDS = parse_keywords(
    ["say", "nsay:1,2", "psay:1c,2", "mark_for_translation", "rich", "nrich:1,2"]
)

# Babel's own has a date and made-up authors.
_HEADER = r"""# All that a player of Snowday reads or hears. "./build.sh words" writes this file.
# Keep each {placeholder} as it is. Words between *stars* are bold.
msgid ""
msgstr ""
"Project-Id-Version: Snowday\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def extracted() -> str:
    catalogue, file = Catalog(), BytesIO()
    found = extract_from_dir(SOURCE, keywords=KEYWORDS, comment_tags=["Translators:"])
    for name, line, message, comments, context in found:
        place = Path(name).as_posix(), line
        catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return _HEADER + file.getvalue().decode().rstrip() + "\n"


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, abort_invalid=True)


def faults(translation: Catalog, template: Catalog) -> Iterator[str]:
    for message in translation:
        if message.id and not template.get(message.id, message.context):
            yield f"stale: {message.id}"
    for wanted in filter(lambda message: message.id, template):
        found = translation.get(wanted.id, wanted.context)
        if fault := _fault(found, wanted, translation.num_plurals):
            yield f"{fault}: {wanted.id}"


def _fault(found: Message | None, wanted: Message, plurals: int) -> str:
    forms, english = _forms(found.string if found else ""), _forms(wanted.id)
    if not found or not all(forms) or len(forms) != (plurals if wanted.pluralizable else 1):
        return "missing"
    if found.fuzzy or _forms(found.id) != english:
        return "stale"
    for n, form in enumerate(forms):
        # As in English, the form for one thing may do without its count.
        allowed = [english[-1], english[0]] if n == 0 and len(forms) > 1 else [english[-1]]
        if _marks(form) not in map(_marks, allowed):
            return "other placeholders"
    return ""


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _marks(text: str) -> tuple[set[str], int]:
    """Gives a text's placeholders, any stray braces, and how many stars it has."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", text)), text.count("*")


def update(file: Path, template: Catalog) -> None:
    """Brings a translation up to the template.

    A new message that resembles one that has gone takes its translation, marked as fuzzy.
    """
    translation = read(file)
    # Babel would guess from any message at all, and so call a new game "Seal".
    gone = {_forms(m.id)[0]: m for m in translation if m.id and not template.get(m.id, m.context)}
    translation.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in translation:
        if not any(_forms(message.string)):
            alike = [id for id, old in gone.items() if old.pluralizable == message.pluralizable]
            for id in get_close_matches(_forms(message.id)[0], alike, n=1, cutoff=0.4):
                message.string = gone[id].string
                message.flags.add("fuzzy")
    with file.open("wb") as target:
        write_po(target, translation, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    TEMPLATE.write_text(extracted(), encoding="utf-8", newline="\n")
    for file in sorted(TEMPLATE.parent.glob("*.po")):
        update(file, read(TEMPLATE))
        todo = list(faults(read(file), read(TEMPLATE)))
        print(f"{file.name}: {len(todo)} to mend", *todo[:20], sep="\n  ")
