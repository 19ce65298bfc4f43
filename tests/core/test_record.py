import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import snowday
from snowday.games import GAMES

GOOD = {"format": 1, "game": "snowflakes", "players": ["Ana", "Ben"]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer version"),
        ({"format": True}, "format"),
        ({"format": 1.0}, "format"),
        ({"game": "chess"}, "chess"),
        ({"game": ["snowflakes"]}, "name its game"),
        ({"players": []}, "1 to 8 players"),
        ({"players": ["A"] * 9}, "1 to 8 players"),
        ({"players": "Ana"}, "list of texts"),
        ({"players": [""]}, "1 to 40 characters"),
        ({"players": ["a" * 41]}, "1 to 40 characters"),
        ({"options": None}, "options"),
        ({"options": {"goal": 5}}, "goal"),
        ({"options": {"draft": 1}}, "true or false"),
        ({"options": {"admire": True}, "players": ["Ana"]}, "two or more"),
        ({"moves": None}, "moves"),
        ({"moves": ["nonsense", 3]}, "moves"),
        ({"moves": ["x"] * 50_001}, "50,000"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(snowday.BadRecord, match=cause):
        snowday.replay(GOOD | change)


def test_names_count_code_points_and_other_keys_are_ignored():
    game = snowday.replay(GOOD | {"players": ["🎲" * 40], "app": 7, "moves": ["  ROLL\t6 1 2 "]})
    assert (game.seat, game.awaits) == (0, None)


@pytest.mark.parametrize("die", ["", "0", "7", "06", "+6", "six", "\u0666", "²", "6 6", "9" * 5000])
def test_a_die_is_one_plain_digit(die):
    with pytest.raises(snowday.IllegalMove) as refusal:
        snowday.replay(GOOD | {"players": ["Ana"], "moves": [f"roll 1 2 {die}"]})
    assert refusal.value.index == 0


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.sampled_from(list(GAMES)), st.sampled_from([*GOOD, "options", "moves", None]), JSON)
def test_replay_gives_a_position_or_one_of_its_two_errors(game, key, value):
    try:
        position = snowday.replay(GOOD | {"game": game, key: value} if key else value)
    except (snowday.BadRecord, snowday.IllegalMove) as error:
        message = str(error)
    else:
        assert position.awaits
        return
    assert message.endswith(".")


def test_the_rules_run_with_nothing_installed():
    program = (
        f"import snowday; print([snowday.replay({GOOD} | {{'game': g}}).seat for g in {[*GAMES]}])"
    )
    folder = Path(snowday.__file__).parents[1]
    run = subprocess.run([sys.executable, "-S", "-c", program], cwd=folder, capture_output=True)
    assert run.stdout.decode().strip() == str([0] * len(GAMES)), run.stderr
