"""The letters that Fredoka lacks, cut from M PLUS Rounded 1c for the language that needs them."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.dates import get_day_names, get_month_names
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from snowday.draw.svg import LETTERS
from snowday.site.catalogues import catalogue_of

FREDOKA = "node_modules/@fontsource-variable/fredoka/files/fredoka-{}-wght-normal.woff2"
_M_PLUS = "node_modules/@expo-google-fonts/m-plus-rounded-1c/{0}/MPLUSRounded1c_{0}.ttf"
_WEIGHTS = {"300 520": "500Medium", "521 700": "700Bold"}
_LATIN = {letter for letter in map(chr, range(0x180)) if letter.isalpha()}


def letters_in(project: Path, tag: str) -> set[str]:
    """Gives all the letters of a language's messages, and of the dates that the browser writes."""
    texts = ["".join(message.string or "") for message in catalogue_of(project, tag) if message.id]
    locale = Locale.parse(tag, sep="-")
    texts += [*get_month_names(locale=locale).values(), *get_day_names(locale=locale).values()]
    texts.append(locale.date_formats["long"].pattern)
    return {letter for letter in "".join(texts) if unicodedata.category(letter)[0] not in "CZ"}


def for_language(project: Path, tag: str) -> dict[str, bytes]:
    """Gives a language's extra fonts by their weights, or none if Fredoka has its letters."""
    wanted = lacking(project, letters_in(project, tag))
    if wanted & _LATIN:  # or a word would be in two fonts
        wanted |= _LATIN
    return {w: cut(project, wanted, w) for w in _WEIGHTS} if wanted else {}


def lacking(project: Path, letters: Iterable[str]) -> set[str]:
    return set(letters) - _in_fredoka(project)


def cut(project: Path, letters: Iterable[str], weights: str = "521 700") -> bytes:
    font = TTFont(project / _M_PLUS.format(_WEIGHTS[weights]), recalcTimestamp=False, lazy=True)
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern"]))
    subsetter.populate(unicodes=map(ord, letters))
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(file := BytesIO())
    return file.getvalue()


def style(addresses: dict[str, str]) -> str:
    faces = [
        f"@font-face{{font-family:{LETTERS};font-weight:{weights};font-display:swap;"
        f"size-adjust:94%;src:url({address})}}"  # it is the larger font
        for weights, address in addresses.items()
    ]
    return "".join([*faces, f":root{{--letters:{LETTERS}}}"]) if faces else ""


@cache
def _in_fredoka(project: Path) -> set[str]:
    fonts = (TTFont(project / FREDOKA.format(part)) for part in ("latin", "latin-ext"))
    return {chr(code) for font in fonts for code in font.getBestCmap()}
