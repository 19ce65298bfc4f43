"""The catalogues in words/, and what the build makes of them."""

from functools import cache
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from snowday.site import fonts
from snowday.site.languages import tags_in
from tools.words import PROJECT, TEMPLATE, faults, read

TAGS = tags_in(PROJECT)


@cache
def template():
    return read(TEMPLATE)


@pytest.mark.parametrize("tag", TAGS)
def test_a_translation_is_whole_and_current(tag):
    found = list(faults(read(PROJECT / f"words/{tag}.po"), template()))
    assert not found, "Run ./build.sh words, and mend these:\n" + "\n".join(found)


def test_each_kind_of_fault_is_found():
    polish = read(PROJECT / "words/pl.po")
    polish["Mouse"].string = ""
    polish["Farkle"].flags.add("fuzzy")
    polish.add("Chess", "Szachy")
    del polish["Rules"]
    polish["Bank {points}"].string = "Zapisz {punkty}"
    polish["Next: {butterfly}"].string = "{butterfly} {"
    polish["*{game}*: {result}"].string = "*{game}: {result}"
    polish["{count} game"].string = "{count} gra", "{count} gry"
    polish["{count} win"].string = "{count} raz", "razy", "{count} razy"
    assert set(faults(polish, template())) == {
        "missing: Mouse",
        "missing: Rules",
        "missing: ('{count} game', '{count} games')",
        "stale: Farkle",
        "stale: Chess",
        "other placeholders: Bank {points}",
        "other placeholders: Next: {butterfly}",
        "other placeholders: *{game}*: {result}",
        "other placeholders: ('{count} win', '{count} wins')",
    }


@pytest.mark.parametrize("tag", TAGS)
def test_every_letter_is_in_a_font_that_the_site_has(site, tag):
    lacking = fonts.lacking(PROJECT, fonts.letters_in(PROJECT, tag))
    files = list(site.glob(f"words/{tag}/*.woff2"))
    assert bool(files) == bool(lacking)
    for file in files:
        assert lacking <= set(map(chr, TTFont(BytesIO(file.read_bytes())).getBestCmap()))
