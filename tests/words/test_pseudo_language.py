"""Every screen in a made-up language: any English that is left did not come through the catalogue.

Constants keep the words that they first got, so each walk has a process of its own.
"""

import json
import os
import re
import subprocess
import sys

import pytest

from snowday.games import GAMES
from tests.pseudo import disguised, messages_in
from tests.words.reader import Reader
from tools.words import PROJECT, TEMPLATE

SCRIPT = """
import gc, json, sys
gc.set_threshold(50_000)
from tests import pseudo
pseudo.speak(sys.stdin.buffer.read().decode())
from tests.words.walks import walk
print(json.dumps(walk(sys.argv[1])))
"""


def walked(where, template=""):
    """The places that were seen, and a line for each English word."""
    paths = {"PYTHONPATH": os.pathsep.join([str(PROJECT / "py"), str(PROJECT)])}
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT, where],
        input=template or TEMPLATE.read_text("utf-8"),
        env=os.environ | paths,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    places, english = json.loads(run.stdout)
    return set(places), [f"“{word}” at {place}: {text}" for word, (place, text) in english.items()]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_no_word_of_its_own(game):
    places, english = walked(game)
    assert {"Setup", "Play", "TableMenu", "Replay"} <= places
    assert "PrintScreen" in places or not GAMES[game].has("paper")
    is_coached = GAMES[game].rules.HAS_DECISIONS and GAMES[game].has("bot")
    assert {"lesson", "the voice"} <= places
    assert {"Review", "advice", "refusal"} <= places or not is_coached
    assert {"PictureDialog", "a saved picture"} <= places or not GAMES[game].has("keepsake")
    assert "CallerScreen" in places or not GAMES[game].has("caller")
    assert not english, "\n".join(english)


@pytest.mark.slow
def test_nor_has_the_rest_of_the_app():
    places, english = walked("the rest")
    assert {
        "EmbedDialog",
        "OpenDialog",
        "RestoreDialog",
        "a shared message",
        "a saved picture",
    } <= places
    assert not english, "\n".join(english)


def test_a_word_that_is_not_in_the_catalogue_is_caught():
    template = TEMPLATE.read_text("utf-8").replace('msgid "Gallery"', 'msgid ""')
    assert walked("home", template)[1] == ["“Gallery” at Home: Gallery"]


@pytest.mark.parametrize(
    "markup",
    [
        "<p>Řöłł <b>Planted</b></p>",
        '<button aria-label="Planted 7"></button>',
        '<img alt="Planted">',
        '<input placeholder="Planted">',
        '<img src="data:image/svg+xml,&lt;svg&gt;&lt;title&gt;Planted&lt;/title&gt;&lt;/svg&gt;">',
        "<textarea>&lt;iframe title=&#34;Planted&#34;&gt;&lt;/iframe&gt;</textarea>",
        "Planted https://example.org/snowday/ Snowday &amp; <kbd>R</kbd>",
    ],
)
def test_a_word_is_found_wherever_it_stands(markup):
    reader = Reader()
    reader.read("here", markup)
    assert list(reader.english) == ["Planted"]


def test_the_language_is_longer_and_keeps_placeholders_and_bold_marks():
    assert disguised("*Bank* {points}") == "*Ƀááñķķ* {points}"
    marks = re.compile(r"\{\w+\}|\*")
    for _, message in messages_in(TEMPLATE.read_text("utf-8")):
        before, after = marks.sub("", message), marks.sub("", disguised(message))
        assert marks.findall(disguised(message)) == marks.findall(message)
        assert not re.search("[A-Za-z]", after)
        assert len(after) >= 1.4 * len(before) or not re.search("[A-Za-z]", before)
