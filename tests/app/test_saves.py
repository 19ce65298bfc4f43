import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.store.storage import GAME, INDEX
from tests.player import Sitting


def address(host=None, seed=""):
    return Sitting(host, Place.addressed("snowflakes", seed))


def test_an_address_neither_rolls_nor_saves():
    sitting = address(seed="snow")
    assert (sitting.moves, sitting.host.items) == ([], {})


def test_an_address_resumes_the_latest_unfinished_game_or_the_one_with_its_seed():
    first = address(seed="one").tap("roll")
    host = first.host
    second = address(host, "two").tap("roll")
    assert address(host).key == second.key
    assert address(host, "one").key == first.key
    second.play_at_random(0)
    assert address(host).key == first.key
    assert address(host, "two").position.over


def test_an_unknown_game_in_the_address_is_named():
    assert "no game called “chess”" in Sitting(place=Place.addressed("chess", "")).text


def test_a_new_game_leaves_the_old_one_to_continue():
    old = address().tap("roll")
    home = Sitting(old.host).tap("go setup snowflakes", "start", "roll", "menu", "go home")
    assert home.tap(f"go table snowflakes {old.key}").position == old.position


@pytest.mark.parametrize("index", [None, "", "[1]", '{"gone": "snowflakes open 0"}', "[" * 10_000])
def test_the_index_is_rebuilt_from_the_saves(index):
    finished = address(seed="one").play_at_random(0)
    begun = address(finished.host, "two").tap("roll")
    items = finished.host.items
    del items[INDEX]
    if index is not None:
        items[INDEX] = index
    home = Sitting(finished.host)
    assert home.starting_with("go table") == [
        f"go table snowflakes {game.key}" for game in (begun, finished)
    ]
    assert f"look {finished.key} 0" in home.tap("go gallery").actions()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: "[" * 10_000, "nested too deeply"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer version"),
        (lambda text: text.replace("roll 4", "roll 9"), "from 1 to 6"),
    ],
)
def test_a_damaged_save_is_reported_and_left_alone(damage, cause):
    sitting = address(seed="snow").tap("roll")
    items, key = sitting.host.items, GAME + sitting.key
    items[key] = damaged = damage(items[key])
    assert cause in sitting.reloaded().text
    assert "roll" in address(sitting.host).actions()
    assert items[key] == damaged


def test_play_goes_on_when_storage_is_full():
    host = MemoryHost()
    host.room = 0
    sitting = Sitting(host).tap("go setup snowflakes", "start")
    assert "no room" in sitting.text
    assert "no room" not in sitting.tap("dismiss").play_at_random(0).text


def test_a_save_that_vanishes_under_an_open_page_is_forgotten():
    sitting = address().tap("roll", "menu", "go home")
    del sitting.host.items[next(key for key in sitting.host.items if key.startswith(GAME))]
    sitting.app.arrive(Place.addressed("snowflakes", ""))
    assert sitting.moves == []
