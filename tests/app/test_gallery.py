from snowday.store.storage import ENTRY, INDEX
from tests.player import Sitting

WHOLE_MOUSE = [f"roll {face}" for face in (6, 5, 4, 3, 2, 1)]


def test_an_empty_gallery_says_what_will_be_kept_there():
    assert "Every snowflake, butterfly and mouse" in Sitting().tap("go gallery").text


def test_a_mouse_that_was_finished_before_mice_were_kept_is_shown():
    finished = Sitting.at("mouse", WHOLE_MOUSE, ["Ana"])
    host, key = finished.host, finished.key
    begun = Sitting.at("mouse", WHOLE_MOUSE[:-1], ["Ben"], host=host).key
    host.items = {name: text for name, text in host.items.items() if not name.startswith(ENTRY)}
    host.items[INDEX] = f'{{"{key}":"mouse over 0","{begun}":"mouse open 0"}}'
    home = Sitting(host)
    assert "Gallery 1" in home.text
    assert home.tap("go gallery").wait().starting_with("look") == [f"look {key} 0"]
