"""Pictures with words on them, to be sent as images."""

import re
from textwrap import wrap

from snowday.core.words import length_of
from snowday.draw.markup import Child, Markup, h
from snowday.draw.svg import at, document, text

_PAPER, INK, SOFT = "#fff9ec", "#232a45", "#5d6078"
SIDE = 1024  # of a keepsake
MARGIN = 40
# XML has no way to write control characters or half a surrogate pair.
_NOT_FOR_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_ROUNDED = h("clipPath", h("rect", width=SIDE, height=SIDE, rx=48), id="postcard")


def for_xml(words: str) -> str:
    return _NOT_FOR_XML.sub("", words)


def postcard(picture: Markup, title: str, greeting: str) -> Markup:
    width, top = SIDE + 2 * MARGIN, SIDE + MARGIN + 96
    lines, bottom = greeting_lines(greeting, width, top + 76)
    art = at(MARGIN, MARGIN, rounded(picture)), text_line(title, width / 2, top, 68, SIDE), lines
    return sheet(title, width, bottom, art, file_width=800)


def sheet(title: str, width: int, bottom: int, art: Child, file_width: int) -> Markup:
    height = bottom + MARGIN
    return document(
        f"0 0 {width} {height}",
        h("title", for_xml(title)),
        _ROUNDED,
        h("rect.backing", width=width, height=height, fill=_PAPER),
        art,
        text("Snowday", width / 2, bottom, 30, SOFT),
        width=file_width,
        height=round(file_width * height / width),
        cls="large",
    )


def rounded(picture: Markup) -> Markup:
    return h("g", picture, clip_path="url(#postcard)")


def greeting_lines(greeting: str, width: int, top: int) -> tuple[Child, int]:
    """Draws a greeting's lines, and gives the y at which the next would stand."""
    lines = wrap(for_xml(greeting), 36 * len(greeting) // length_of(greeting) if greeting else 1)
    drawn = [text_line(line, width / 2, top + 64 * n, 52, SIDE) for n, line in enumerate(lines)]
    return drawn, top + 64 * len(lines)


def text_line(words: str, x: float, y: float, size: int, room: int, ink: str = INK) -> Markup:
    """Draws a line of text, smaller where it would not fit.

    Nothing here can measure text, so the estimate errs on the wide side.
    """
    words = for_xml(words)
    ems = sum(
        1.3 if c > "\u2100" else 1 if c in "MWmw@" else 0.75 if c.isupper() else 0.58 for c in words
    )
    fitting = min(size, int(room / max(ems, 1)))
    return text(words, x, y, fitting, ink, style="unicode-bidi:plaintext", translate="no")
