from snowday.app.table import Table
from tests.player import Sitting

ROUND = ("tap die 0", "tap die 1", "tap confirm")


def test_undo_goes_back_to_the_roll_and_never_over_it():
    sitting = Sitting.at("snowflakes", seed="snow").tap("roll")
    assert "undo" not in sitting.actions()
    assert sitting.tap(*ROUND).tap("undo").table.moves == ["roll 4 5 3"]
    assert "undo" not in sitting.actions()
    assert sitting.tap(*ROUND, "roll").table.moves[-1] == "roll 1 1 1"


def test_undo_first_takes_back_a_half_made_choice():
    sitting = Sitting.at("snowflakes", seed="snow").tap("roll", "tap die 0", "undo")
    assert "Tap a die to be your Ring" in sitting.text


def test_a_typed_roll_can_be_undone_die_by_die_or_whole():
    sitting = Sitting.at("snowflakes").roll(2, 6).tap("undo").roll(3, 4)
    assert sitting.table.moves == ["roll 2 3 4"]
    assert sitting.tap("undo").table.moves == []
    assert sitting.reloaded().roll(5).table.moves == ["roll 2 3 5"]


def test_a_rematch_starts_with_the_next_player_and_keeps_the_old_game():
    sitting = Sitting.at("snowflakes", players=3, options={"draft": False}, seed="s")
    old = sitting.play_at_random(1).table
    new = sitting.tap("tap next", "rematch").table
    assert new.players == (*old.players[1:], old.players[0])
    assert (new.options, new.moves) == (old.options, [])
    assert new.seed not in (None, old.seed)
    assert sitting.app.context.saves.open(old.id).position == old.position


def test_saving_keeps_keys_that_others_wrote():
    record = {"format": 1, "game": "snowflakes", "players": ["A"], "note": 1, "app": {"x": [2]}}
    saved = Table(record).record()
    assert (saved["note"], saved["app"]["x"]) == (1, [2])
