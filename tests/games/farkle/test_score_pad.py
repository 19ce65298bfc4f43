"""Just keeping the score."""

from itertools import combinations_with_replacement

import pytest

from snowday.games.farkle.view.scorekeeping import CHIPS
from tests.player import Sitting


def pad(*turns, players=("Ana", "Ben"), **options):
    return Sitting.at("farkle", (), players, {"pad": True, **options}).score(*turns)


def correct(sitting, step, text):
    return sitting.tap("show-pad", f"open-turn {step}").type("type-points", text).tap("check")


def test_set_up_offers_it_without_computers_and_remembers_it():
    sitting = Sitting().go("setup", "farkle").tap("add gentle", "score-only")
    assert not sitting.starting_with(("add gentle", "skill"))
    record = sitting.tap("start").table.record
    assert (record.options["pad"], record.seed) == (True, None)
    assert not any(seat.computer for seat in record.seats)
    assert "hint" not in sitting.actions()
    assert not sitting.tap("menu", "seats").starting_with("give")
    assert sitting.go("setup", "farkle").tap("start").position.ONLY_KEEPS_SCORE
    assert "score-only" not in sitting.go("setup", "north-pole").actions()


def test_a_usual_turn_is_three_chips_and_bank_at_most():
    sums = {sum(chips) for chips in combinations_with_replacement((0, *CHIPS), 3)}
    assert sums >= set(range(50, 2201, 50))
    sitting = pad().tap("tap-chip 500", "tap-chip 100", "tap-erase", "tap-chip 50")
    assert "500 + 50 = 550" in sitting.reloaded().text
    assert sitting.tap("tap-bank", "tap-farkle").moves == ["score 550", "score 0"]


def test_the_keys_stay_once_chosen_and_have_a_limit():
    sitting = pad(600)
    assert "tap-chip 50" not in sitting.actions()
    sitting.tap(*["tap-digit 9"] * 6)
    assert "A turn can score 100,000 at most." in sitting.text
    assert "Bank 9,999" in sitting.tap("tap-erase").text


def test_an_odd_entry_is_queried_once_and_a_low_one_refused():
    sitting = pad(525)
    assert (sitting.moves, "525 is no multiple of 50" in sitting.text) == ([], True)
    assert sitting.tap("tap-bank").position.scores == (525, 0)
    assert "You need 500 in one turn" in sitting.score(450).text
    assert sitting.moves == ["score 525"]


def test_it_shows_who_has_opened_their_farkles_and_what_each_needs():
    sitting = pad(500, 0, 0, 0, 0, 600, players=("Ana", "Ben", "Cy"), target=2000)
    assert "Ana 1 farkle 500 Ben 500 to open 2 farkles 0 Cy +600 Opened 600" in sitting.text
    assert "Ben Needs 2,050 2 farkles 0 Cy Needs 1,450 600" in sitting.score(1500).text
    assert "Three pairs 1,500" in sitting.tap("show-rules").text
    sitting.tap("close").score(0, 1450)
    assert "Cy wins!" in sitting.text
    assert not sitting.starting_with("go review")
    assert "Farkle has no review" in sitting.go("review", "farkle", sitting.key).text


def test_an_entry_is_corrected_and_later_turns_stay():
    sitting = correct(pad(500, 600, 100, 0, 300), 1, "1,050")
    assert "Total 900 1,050" in sitting.text
    assert sitting.reloaded().moves == [f"score {n}" for n in (500, 1050, 100, 0, 300)]
    assert len(sitting.saved_moves()) == 1


def test_a_wrong_correction_is_named_and_changes_nothing():
    for text, message in (
        ("lots", "“Points” must be a whole number from 0 to 100,000."),
        ("450", "You need 500 in one turn"),
        ("625", "625 is no multiple of 50"),
    ):
        sitting = correct(pad(500, 600), 1, text)
        assert message in sitting.text
        assert sitting.position.scores == (500, 600)
    assert sitting.tap("confirm").position.scores == (500, 625)


def test_a_correction_says_first_which_entries_it_would_void():
    sitting = correct(pad(500, 600, 100, 0, 700), 0, "0")
    assert "Ana ’s 100 in round 2 would not count" in sitting.text
    assert sitting.tap("cancel").position.scores == (1300, 600)
    assert sitting.tap("check", "confirm").position.scores == (700, 600)


def test_a_correction_says_first_that_the_game_would_end_and_can_be_taken_back():
    sitting = correct(pad(500, 600, 100, 0, 700, target=3000), 0, "5000")
    assert "The game would end sooner. 3 later turns would not count. Ana wins!" in sitting.text
    assert sitting.tap("confirm", "close").position.winners == (0,)
    assert "The game would not be over." in correct(sitting.reloaded(), 0, "500").text
    pad_now = sitting.tap("show-pad").text
    assert "before these turns, so they do not count: Ana 100 Ben 0 Ana 700" in pad_now
    assert "3 later turns would count again." in correct(sitting.tap("close"), 0, "500").text
    assert sitting.tap("confirm", "close").position.scores == (1300, 600)


def test_a_correction_says_that_the_last_round_would_have_begun():
    sitting = correct(pad(500, 600, 100, target=3000), 2, "2500")
    assert "It would be the last round, with 1 turn to come." in sitting.text


def test_a_correction_carries_through_a_change_of_players():
    sitting = pad(500, 600, 700, players=("Ana", "Ben", "Cy"), target=3000)
    sitting.tap("menu", "seats", "leave 1", "close").score(50, 100)
    assert correct(sitting, 2, "900").tap("close").position.scores == (550, 1000)
    assert sitting.table.record.options["start"] == [500, 900]
    assert (
        "The last round would begin before the players changed." in correct(sitting, 2, "3000").text
    )


def test_a_correction_follows_someone_who_left_and_came_back():
    sitting = pad(500, 600, 700, players=("Ana", "Ben", "Cy"))
    sitting.tap("menu", "seats", "leave 0", "close").score(100, 100)
    sitting.tap("menu", "seats", "come", "pick 0", "arrive", "close")
    assert correct(sitting, 0, "1500").position.scores == (700, 800, 1500)


def test_an_old_backup_does_not_bring_back_a_win_that_was_corrected():
    sitting = pad(500, 600, 2500, 2000, target=3000)
    key, backup = sitting.key, sitting.backup()
    correct(sitting.go("table", "farkle", key), 3, "3000").tap("confirm", "close")
    stats = sitting.go("stats").text
    assert sitting.go("home").open_file(backup).wait().tap("close").go("stats").text == stats


def test_turns_after_a_change_of_players_outlast_an_extra_turn_before_it():
    sitting = pad(500, 600).tap("menu", "seats", "leave 1", "close").score(700, 800)
    sitting.tap("show-pad", "open-turn 1", "play-from-here").score(650, 50, 0)
    assert sitting.tap("redo").position.scores == (2050,)


def test_entries_that_a_correction_voids_are_shown_and_come_back():
    sitting = correct(pad(550, 200, 350, 50, players=["Ana"]), 0, "0").tap("confirm")
    assert "Ana ’s 200 does not count. You need 500 in one turn" in sitting.text
    assert ("<s>350</s>" in sitting.markup, sitting.position.scores) == (True, (0,))
    key = sitting.key
    elsewhere = Sitting().open_link(sitting.tap("close").link())
    restored = Sitting().open_file(sitting.reloaded().backup()).wait().go("table", "farkle", key)
    for each in (sitting.reloaded(), elsewhere, restored):
        assert correct(each, 0, "550").position.scores == (1150,)
        assert "does not count" not in each.text


def test_undo_reverses_each_correction_in_its_turn():
    sitting = correct(pad(550, 200, 350, players=["Ana"], target=3000), 0, "0").tap(
        "confirm", "close"
    )
    correct(sitting.score(600), 1, "5000").tap("confirm", "close")
    totals = []
    for _ in range(4):
        sitting = sitting.reloaded().tap("undo")
        totals += sitting.position.scores
    assert totals == [600, 0, 1100, 750]


def test_points_that_are_being_tapped_in_outlast_a_correction():
    assert (
        "Bank 70"
        in correct(pad(500, 600).tap("tap-digit 7", "tap-digit 0"), 1, "650").tap("close").text
    )


def test_an_empty_correction_is_no_farkle():
    sitting = correct(pad(500, 600), 1, " ")
    assert ("Type the points" in sitting.text, sitting.position.scores) == (True, (500, 600))


def test_a_finished_game_is_reopened_only_after_a_question():
    sitting = pad(500, 0, target=500).tap("show-pad", "open-turn 1", "play-from-here")
    assert (sitting.position.over, sitting.tap("yes").position.over) == (True, False)


def test_a_leaving_can_be_undone_in_a_game_that_was_shared_unless_it_came_by_link():
    sitting = pad(500, 600, 700, players=("Ana", "Ben", "Cy"))
    for each in (sitting, Sitting().open_link(sitting.link())):
        link = each.tap("menu", "seats", "leave 1", "close").link()
        assert each.reloaded().tap("undo").position.scores == (500, 600, 700)
        assert "undo" not in Sitting().open_link(link).reloaded().actions()


def test_a_correction_leaves_a_game_in_the_season_in_which_it_was_played():
    sitting = pad(500, 0, target=500)
    sitting.host.time += 30 * 86_400
    correct(sitting, 0, "550")
    assert "The 2026 season" in sitting.go("stats").text


def test_undoing_corrections_that_had_reopened_a_game_leaves_it_in_its_season():
    sitting = a_month_later(pad(500, 600, 10_000, 0))
    correct(sitting, 2, "1000").tap("confirm", "close")
    correct(sitting, 1, "650").tap(*sitting.starting_with("confirm"), "close", "undo", "undo")
    assert "The 2026 season" in sitting.go("stats").text


def a_month_later(sitting):
    sitting.host.time += 30 * 86_400
    sitting.host.date = "2027-01-24"
    return sitting


@pytest.mark.parametrize("then", [(), ("undo",)])
def test_a_game_that_a_second_correction_ends_is_of_the_season_of_its_turns(then):
    sitting = a_month_later(pad(500, 600, 1000, 500))
    correct(sitting, 1, "650").tap(*sitting.starting_with("confirm"), "close", *then)
    sitting = correct(sitting.reloaded(), 2, "10000").tap("confirm", "close")
    assert "The 2026 season" in sitting.go("stats").text


def test_a_corrected_game_that_is_played_on_is_of_the_season_in_which_it_ends():
    sitting = a_month_later(pad(500, 600))
    correct(sitting, 1, "650").tap(*sitting.starting_with("confirm"), "close").score(10_000, 0)
    assert "The 2027 season" in sitting.go("stats").text


def test_an_old_link_puts_back_no_entry_that_was_undone():
    link = (sitting := pad(550, 600, 2000)).link()
    sitting.tap("undo").open_link(link)
    assert (sitting.position.scores, "earlier in this game" in sitting.text) == ((550, 600), True)
    assert sitting.tap("redo").position.scores == (2550, 600)


def test_an_old_link_leaves_the_corrected_pad_as_the_one_to_continue():
    link = (sitting := pad(550, 600, 200)).link()
    correct(sitting, 0, "650").tap(*sitting.starting_with("confirm"), "close").open_link(link)
    for home in (sitting.go("home"), Sitting(sitting.host)):
        assert home.tap("keep-score").position.scores == (850, 600)


def test_farkles_in_a_row_and_an_open_sack_outlast_a_change_of_players():
    sitting = pad(500, 600, 0, 0, 0, 0, 0, three_farkles=500)
    assert sitting.position.scores == (0, 600)
    sitting.tap("menu", "seats", "come", "arrive", "close")
    assert sitting.reloaded().score(0, 0, 50).position.scores == (50, 100, 0)


def test_leaving_and_coming_back_escapes_no_penalty():
    sitting = pad(600, 500, 0, 50, 0, three_farkles=500).tap("menu", "seats", "leave 0", "come")
    sitting.type("type-name", "ana").tap("arrive", "close").score(50, 0)
    assert (sitting.names, sitting.reloaded().position.scores) == (["Ben", "Ana"], (600, 100))


def test_a_rematch_begins_with_no_farkles():
    sitting = pad(0, 0, 0, players=("Ana", "Ben", "Cy"), target=500, three_farkles=50)
    sitting.tap("menu", "seats", "leave 2", "close").score(500, 0)
    assert sitting.tap("rematch").position.farkles == (0, 0)


def test_an_old_link_hides_no_win_that_was_entered_here():
    sitting = pad(500, 600, target=1000)
    link = sitting.link()
    correct(sitting, 0, "550").tap("close").score(500, 0)
    assert "Ana 1 game, 1 win" in sitting.open_link(link).go("stats").text


def test_entries_that_were_put_aside_and_typed_anew_do_not_count_twice():
    turns = 500, 600, 100, 0, 700
    sitting = correct(pad(*turns, target=3000), 0, "5000").tap("confirm", "open-turn 0")
    sitting.tap("play-from-here", "yes").score(*turns)
    assert correct(sitting, 1, "650").position.scores == (1300, 650)
    assert "do not count" not in sitting.text


def test_a_correction_says_that_a_change_of_players_would_come_back():
    sitting = pad(500, 600, 700, players=("Ana", "Ben", "Cy"), target=3000)
    correct(sitting.tap("menu", "seats", "leave 1", "close"), 2, "3000").tap("confirm", "close")
    assert "Ben left with 600." in correct(sitting, 2, "700").text


def test_keep_score_leads_from_home_to_a_new_pad_and_then_back_to_it():
    sitting = Sitting.at("farkle", ["roll 1 2 3 4 6 6"]).go("home")
    pad = sitting.tap("keep-score", "add", "start").score(500).key
    assert sitting.table.is_score_pad
    assert sitting.go("home").tap("keep-score").key == pad
    assert not sitting.go("setup", "farkle").tap("start").table.is_score_pad
