"""The built archives under Node: a pass on CPython says nothing of the page's trimmed Python."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from snowday.games import GAMES

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]


@pytest.mark.slow
@pytest.mark.usefixtures("site")
def test_every_game_screen_dialog_and_kind_of_file(tmp_path):
    run = subprocess.run(
        ["node", HERE / "run.mjs", PROJECT, HERE / "inside.py", tmp_path],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    found = json.loads(run.stdout)
    assert found["from"] == "/app.zip/snowday/__init__.pyc"
    assert found["over"] == dict.fromkeys(GAMES, True)
    assert found["calendar"] == [1, 1]
    longest_run, is_read_back = found["link"]
    assert longest_run <= 300
    assert is_read_back

    sources = "".join(file.read_text("utf-8") for file in PROJECT.glob("py/snowday/app/*/*.py"))
    assert set(found["shown"]) == set(
        re.findall(r"class (\w+)\((?:\w*Screen|\w*Dialog|Gift)\b", sources)
    )

    for name, text in found["files"].items():
        said = (
            "17 games brought back" if "utf" in name else "not text in the UTF-8 or UTF-16 encoding"
        )
        assert said in text, name
