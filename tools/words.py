"""Has Babel extract every message into words/snowday.pot: `./build.sh words`."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import write_po

PROJECT = Path(__file__).parents[1]
SOURCE, TEMPLATE = PROJECT / "py/snowday", PROJECT / "words/snowday.pot"
KEYWORDS = parse_keywords(["say", "nsay:1,2", "psay:1c,2", "later", "rich", "nrich:1,2"])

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


if __name__ == "__main__":
    TEMPLATE.write_text(extracted(), encoding="utf-8", newline="\n")
    print(f"Wrote {TEMPLATE.relative_to(PROJECT)}")
