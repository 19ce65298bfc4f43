"""Names and numbers as people write them, whatever their script or their browser's translator."""

import re
from html.parser import HTMLParser
from unicodedata import bidirectional

import pytest

from snowday.app.loop import App
from snowday.app.parts.numbers import number_in
from snowday.games import GAMES
from snowday.table.party import codes
from tests.party import CODE, finished, result_of
from tests.player import Sitting
from tests.tour import QUICK, Tour

SHAPE = re.compile(r"<(path|circle|ellipse|rect|use)\b[^>]*></\1>")
ZEROS = {"Arabic": 0x660, "Persian": 0x6F0, "Thai": 0xE50, "Hindi": 0x966, "Japanese": 0xFF10}


def in_digits_of(script, text):
    return re.sub(r"\d", lambda digit: chr(ZEROS[script] + int(digit[0])), text)


@pytest.mark.parametrize("script", ZEROS)
@pytest.mark.parametrize("typed", ["1500", "1,500", "\u200f1\u066c500"])
def test_a_number_may_have_the_digits_of_any_script(script, typed):
    assert number_in(in_digits_of(script, typed), range(2000)) == 1500


def test_so_may_a_partys_code():
    assert codes.read(in_digits_of("Arabic", CODE)) == CODE


def test_a_hebrew_name_does_not_turn_a_shared_line_round():
    line = finished("דנה").copied("share").splitlines()[0]
    assert next(way for way in map(bidirectional, line) if way in ("L", "R", "AL")) == "L"
    assert "\u2068דנה\u2069" in line
    assert finished("Ana").copied("share").startswith("Ana")


class Translator(HTMLParser):
    """Collects the texts that a browser would translate."""

    def __init__(self):
        super().__init__()
        self.texts, self._spared = set(), [False]

    def handle_starttag(self, tag, attributes):
        if tag not in ("br", "img", "input"):
            self._spared.append(self._spared[-1] or ("translate", "no") in attributes)

    def handle_endtag(self, tag):
        self._spared.pop()

    def handle_data(self, data):
        if not self._spared[-1]:
            self.texts.add(data)


@pytest.mark.slow
def test_no_screen_lets_a_browser_translate_a_name(monkeypatch):
    markups, redraw, translator = set(), App._redraw, Translator()
    monkeypatch.setattr(App, "_redraw", lambda app: (redraw(app), markups.add(app.page.live)))
    for game in GAMES:
        options = {"target": int(QUICK[game])} if game in QUICK else {}
        sitting = Sitting.at(game, (), ["Hope", "Hopeful"], options, "s").play_at_random(0)
        if game in ("snowflakes", "farkle"):  # between them they reach all the shared screens
            Tour().explore(sitting)
        sitting.go("paper", game, sitting.key)
    Sitting().paste(result_of(finished("Hope")))
    finished("Hopeful").open_link(result_of(finished("Hope"))).tap("send-mine")
    named = [str(markup) for markup in markups if "Hope" in markup]
    for markup in named:
        translator.feed(SHAPE.sub("", markup))
    assert named
    assert not {text for text in translator.texts if "Hope" in text}
