import gc
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from snowday.site import sources

PROJECT = Path(__file__).parents[1]


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left with one at the end."""
    for item in items:
        if "site" in getattr(item, "fixturenames", ()):
            item.add_marker("built")
    items.sort(key=lambda item: [not item.get_closest_marker(mark) for mark in ("built", "slow")])


def pytest_collection_finish():
    gc.freeze()  # all that is loaded stays, so searching it for garbage only takes time
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def site():
    """The built site. A test that asks for it is left out of `./build.sh quick`."""
    if not sources.is_built(PROJECT):
        pytest.fail("dist/ is missing, or its sources have changed. Run ./build.sh", pytrace=False)
    return PROJECT / "dist"


@pytest.fixture(autouse=True)
def known_dice(request, monkeypatch):
    """Fresh seeds, ids, codes and computers' slips follow from the test's name, not from luck."""
    source = SimpleNamespace(urandom=Random(request.node.name).randbytes)
    slips = Random(request.node.name)
    for module in ("record", "party.codes"):
        monkeypatch.setattr(f"snowday.table.{module}.os", source)
    monkeypatch.setattr("snowday.app.parts.advice.Random", lambda: slips)
