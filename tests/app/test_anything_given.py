"""Whatever arrives, the answer is a game or a plain message, and what was saved is untouched."""

import cProfile
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import snowday
from snowday.store import links
from tests.games.test_cases import CASES
from tests.player import Sitting

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
GAMES = [
    case["record"] for case in CASES if "over" in case["expect"] and case["record"].get("moves")
]
WORDS = sorted({word for record in GAMES[::7] for move in record["moves"] for word in move.split()})
KEYS = (
    "format game players options moves app id seed seats computer swaps saved level flowers target "
    "person own_computer renamed received line_up guest names playing calls dailies won same_as "
    "party wall greeting"
)

keys = st.sampled_from(KEYS.split()) | st.text(max_size=3)
leaves = st.none() | st.booleans() | st.integers() | st.floats() | keys | st.just("\ud800")
values = st.recursive(
    leaves, lambda v: st.lists(v, max_size=3) | st.dictionaries(keys, v, max_size=4)
)
moves = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=5).map(" ".join)


@st.composite
def records(draw):
    record = draw(st.sampled_from(GAMES))
    record = record | {
        "moves": record["moves"][: draw(st.integers(0, 60))] + draw(st.lists(moves, max_size=1))
    }
    app = draw(st.dictionaries(keys, values, max_size=3))
    return record | {"app": app} | draw(st.dictionaries(keys, values, max_size=1))


@pytest.mark.slow
@settings(QUICK, max_examples=400)
@given(records() | values)
def test_replay_raises_only_its_own_two_errors(record):
    try:
        assert snowday.replay(record).scores
    except (snowday.BadRecord, snowday.IllegalMove) as error:
        assert str(error).endswith(".")  # noqa: PT017


@QUICK
@given(records(), st.integers(0, 2000), st.text(max_size=3))
def test_any_link(record, place, noise):
    link = links.to_game("", json.dumps(record))
    sitting = Sitting()
    sitting.app.open_link(link[:place] + noise + link[place:])
    assert ('role="alert"' in sitting.markup) != bool(sitting.app.screen.save)


@pytest.mark.slow
@QUICK
@given(st.lists(records().map(json.dumps) | values, max_size=3), values, st.binary(max_size=2))
def test_any_backup(games, preferences, noise):
    sitting = Sitting.at("mouse", ["roll 6"])
    key = f"game:{sitting.key}"
    text = sitting.host.items[key]
    backup = {
        "snowday_backup": 1,
        "games": games,
        "preferences": preferences,
        "people": preferences,
    }
    sitting.app.open_file(json.dumps(backup).encode() + noise)
    assert "Restored" in sitting.wait().text or "cannot be opened" in sitting.text
    for place in ("home", "gallery", "stats", "setup flutter-by"):
        assert sitting.go(*place.split()).text
    assert sitting.host.items[key] == text


def test_replay_does_as_much_for_a_late_move_as_for_an_early_one():
    """Counted in calls, not in seconds."""

    def calls(game, players, options, cycle, times):
        record = {"format": 1, "game": game, "players": ["A"] * players, "options": options}
        with cProfile.Profile() as profile:
            snowday.replay(record | {"moves": cycle * times})
        return sum(entry.callcount for entry in profile.getstats())

    for endless in (
        ("mouse", 8, {}, ["roll 1"]),
        ("farkle", 2, {}, ["roll 3"]),
        ("farkle", 1, {"opening": 0}, ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "again"]),
        ("three-or-more", 3, {}, ["roll 1 2 3 4 5", "stop"]),
    ):
        assert calls(*endless, 2_000) < 11 * calls(*endless, 200)
