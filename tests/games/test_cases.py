"""The rule cases in tests/cases/, through the public interface. docs/testing.md has more."""

import json
from pathlib import Path

import pytest

import snowday

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def state(game):
    scores, winners = list(game.scores), list(game.winners)
    return {"over": game.over, "seat": game.seat, "scores": scores, "winners": winners}


def outcome(record):
    try:
        return state(snowday.replay(record))
    except snowday.IllegalMove as error:
        return {"illegal": error.index}
    except snowday.BadRecord:
        return {"bad_record": True}


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case):
    record = case["record"]
    assert outcome(record) == case["expect"]
    for played, move, is_legal in case.get("probes", []):
        got = outcome({**record, "moves": [*record["moves"][:played], move]})
        assert "over" in got if is_legal else got == {"illegal": played}, (played, move)
