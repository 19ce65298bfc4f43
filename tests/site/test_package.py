"""The zip, and the wheel with its command, used far from the checkout."""

import json
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
RECORD = {"format": 1, "game": "north-pole", "players": ["Ana"], "options": {"target": 9}}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with the wheel installed in it."""
    folder = tmp_path_factory.mktemp("elsewhere")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", folder, PROJECT], check=True)
    return folder


def command(home, *words):
    return {
        "args": [home / "bin/snowday", *words],
        "cwd": home,
        "env": {"PYTHONPATH": str(home)},
        "text": True,
    }


def run(home, *words, given=None):
    done = subprocess.run(**command(home, *words), input=given, capture_output=True, check=False)
    return done.returncode, done.stdout + done.stderr


def test_the_zip_holds_the_whole_site_and_its_licences(site):
    with zipfile.ZipFile(site / "snowday-site.zip") as archive:
        files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
        assert set(archive.namelist()) == files - {"snowday-site.zip"}
        notices = archive.read("licences.txt").decode()
    for name in (
        "Pyodide",
        "Python",
        "@pyscript/core",
        "morphdom",
        "fredoka",
        "workbox",
        "MarkupSafe",
    ):
        assert name in notices


@pytest.mark.slow
def test_the_installed_command_builds_serves_and_replays(site, home):
    assert run(home, "build", "out")[0] == run(home, "build", "out")[0] == 0
    assert (home / "out/app.bin").read_bytes() == (site / "app.bin").read_bytes()
    assert run(home, "build", "out", "--address", "https://example.org/a&b/")[0] == 0
    page = (home / "out/index.html").read_text("utf-8")
    assert 'content="https://example.org/a&amp;b/posters/snowday.jpg"' in page
    assert "must be like https://" in run(home, "build", "out", "--address", "example.org")[1]
    notices = (home / "out/licences.txt").read_text("utf-8").split("=" * 78)
    assert {"Emscripten", "libffi", "expat", "libmpdec"} < {name.strip() for name in notices}
    assert min(map(len, notices[2::2])) > 500
    (home / "blog").mkdir()
    (home / "blog/index.html").write_text("mine")
    assert run(home, "build", "blog") == (
        1,
        "blog has its own index.html. Please name another folder.\n",
    )

    with subprocess.Popen(
        **command(home, "serve", "--port", "0"), stdout=subprocess.PIPE
    ) as server:
        try:
            with urllib.request.urlopen(server.stdout.readline().split()[3]) as page:
                assert b"Flutter By" in page.read()
        finally:
            server.terminate()

    (home / "game.json").write_text(
        json.dumps(RECORD | {"moves": ["roll 6 5 1", "stop"]}), "utf-8-sig"
    )
    assert run(home, "replay", "game.json") == (
        0,
        "Going to the North Pole, after 2 moves\n  Ana: 12\nWon by Ana.\n",
    )
    status, said = run(
        home, "replay", "-", given=json.dumps(RECORD | {"moves": ["roll 6 5 1", "keep 5"]})
    )
    assert (status, said.split(":")[0]) == (1, 'Move 2 (index 1), "keep 5", is illegal')
    assert run(home, "replay", "-", given="{")[0] == 2
    assert run(home, "replay", "nowhere") == (2, "snowday: nowhere: No such file or directory\n")
