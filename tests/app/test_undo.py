import json

from tests.player import Sitting

ROUND = ("tap-die 0", "tap-die 1", "tap-section 4.1", "tap-section 4.2", "tap-confirm")


def test_undo_goes_back_to_the_roll_and_never_over_it():
    sitting = Sitting.at("snowflakes", seed="snow").tap("roll")
    assert "undo" not in sitting.actions()
    assert sitting.tap(*ROUND).tap("undo").moves == ["roll 4 5 3"]
    assert "undo" not in sitting.actions()
    assert sitting.tap(*ROUND, "roll").moves[-1] == "roll 1 1 1"


def test_undo_first_takes_back_a_half_made_choice():
    sitting = Sitting.at("snowflakes", seed="snow").tap("roll")
    offered = sitting.text
    assert sitting.tap("tap-die 2").text != offered
    assert sitting.tap("undo").text == offered


def test_a_typed_roll_can_be_undone_die_by_die_or_whole():
    sitting = Sitting.at("snowflakes").roll(2, 6).tap("undo").roll(3, 4)
    assert sitting.moves == ["roll 2 3 4"]
    assert sitting.tap("undo").moves == []
    assert sitting.reloaded().roll(5).moves == ["roll 2 3 5"]


def test_a_rematch_starts_with_the_next_player_and_keeps_the_old_game():
    sitting = Sitting.at("snowflakes", players=3, options={"draft": False}, seed="s")
    old = sitting.finish(1).table
    new = sitting.tap("tap-next", "rematch").table
    assert new.players == (*old.players[1:], old.players[0])
    assert (new.record.options, new.moves) == (old.record.options, ())
    assert new.record.seed not in (None, old.record.seed)
    assert sitting.app.context.saves.open(old.record.id).table.position == old.position


def test_saving_keeps_keys_that_others_wrote():
    app = {"x": [2], "seed": "s", "posted": "no", "seats": [{"hat": 3}]}
    record = {"format": 1, "game": "mouse", "players": ["A"], "note": 1, "app": app}
    sitting = Sitting().open_file(json.dumps(record).encode()).tap("roll")
    saved = json.loads(sitting.host.items[f"game:{sitting.key}"])
    assert (saved["note"], saved["app"]["x"], saved["app"]["posted"]) == (1, [2], "no")
    assert saved["app"]["seats"][0]["hat"] == 3
