"""Starting a party, and having a go in one."""

import json

import pytest

import snowday
from snowday.store import links
from tests.app.test_people import family
from tests.party import (
    BUTTERFLY_CODE,
    CODE,
    at_the_wall,
    dared,
    finished,
    hung,
    invited,
    pasted,
    playing,
    result_of,
)
from tests.player import Sitting


def rolls(sitting):
    return [move for move in sitting.moves if move.startswith("roll")]


def test_everyone_has_the_same_dice_and_an_ordinary_record():
    ana, ben = finished("Ana"), finished("Ben")
    assert ana.moves != ben.moves
    assert all(mine == his for mine, his in zip(rolls(ana), rolls(ben), strict=False))
    record = links.read(result_of(ana))
    assert (record["format"], record["players"], record["app"]["party"]) == (1, ["Ana"], CODE)
    assert snowday.replay(record).scores == ana.position.scores


def test_a_butterfly_party_has_one_card_level_and_flower():
    host = Sitting().go("together").tap("choose-game flutter-by")
    assert "Level 3" not in host.text
    host.tap("set card 5", "set level 1", "start")
    assert "Monarch, level 2" in host.text
    guest = playing("Ben", host.app.screen.place.party)
    assert guest.position == host.tap("have-a-go", "start").position


def test_a_level_that_needs_company_is_no_party():
    setup = Sitting().go("setup", "flutter-by").tap("add", "set level 2", "start-party")
    assert "choose a level that is for one" in setup.text


def test_a_go_is_taken_up_where_it_was_left():
    ana = playing("Ana").tap("roll")
    assert invited(host=ana.host).tap_first("go table").moves == ana.moves


def test_a_phone_is_passed_on_and_a_second_try_is_marked():
    wall = at_the_wall("Ana").tap("have-a-go")
    assert "second try" not in wall.text
    wall.type("type-name", "Ben").tap("start").finish(1).tap_first("go party")
    assert (sorted(hung(wall)), "second try" in wall.text) == (["Ana", "Ben"], False)

    assert "marked as a second try" in wall.tap("have-a-go").type("type-name", " ana ").text
    wall.tap("start").finish(2).tap_first("go party")
    far_away = Sitting().paste(wall.copied("wall-link")).wait()
    assert (hung(far_away)[-1], far_away.text.count("second try")) == ("Ana", 1)
    assert far_away.markup.count('class="medal"') == 2


def test_deleting_a_go_does_not_make_its_dice_new():
    ana = playing("Ana").tap("roll").go("home").tap_first("delete")
    assert playing("Ana", host=ana.host).table.record.is_repeat


def test_a_hint_is_marked_on_every_wall():
    ana = playing("Ana").tap("roll", "hint").wait().tap("drop-hint").finish(0)
    assert pasted(at_the_wall("Ben"), result_of(ana)).text.count("with hints") == 1


def test_a_name_that_is_too_long_starts_no_go():
    sitting = playing("A" * 41)
    assert (sitting.saved_moves(), 'role="alert"' in sitting.markup) == ([], True)


@pytest.mark.parametrize("code", [CODE, BUTTERFLY_CODE])
def test_the_caller_calls_the_partys_dice(code):
    player, caller = finished("Ana", code), invited(code).tap_first("go caller")
    flowers = player.table.record.options.get("flowers", [])
    for _ in range(len(flowers) + 7):
        caller.tap("roll")
    called = [sorted(faces) for _, faces in caller.app.screen._rolls()]
    thrown = [sorted(map(int, roll.split()[1:])) for roll in rolls(player)]
    assert called == [flowers] * len(flowers) + thrown[:7]
    assert caller.reloaded().markup == caller.markup


def test_others_moves_stay_hidden_until_i_have_finished():
    me = playing("Me").open_link(result_of(finished("Ana"))).wait()
    me.tap_first("go gift")
    key = me.key
    assert not me.starting_with("go replay")
    for room in ("replay", "review", "table"):
        assert "stay hidden" in me.go(room, "snowflakes", key).text
        assert me.app.screen.place.screen == "party"
    me.tap_first("go table").finish(0).tap_first("go party").tap(f"go gift snowflakes {key}")
    assert me.tap_first("go replay").app.screen.place.screen == "replay"


def test_nor_does_the_next_player_see_mine():
    wall = at_the_wall("Ana")
    (ana,) = wall.starting_with("go gift")
    wall.tap("have-a-go", "start", "menu").tap_first("go party").tap(ana)
    assert not wall.starting_with("go replay")


@pytest.mark.parametrize("game", ["snowflakes", "flutter-by", "mouse", "north-pole"])
def test_beat_my_score_is_a_party_of_two(game):
    ana = Sitting.at(game, players=["Ana"], seed="dare").finish(0)
    friend = dared(ana.copied("dare"))
    assert "To beat: Ana" in friend.text
    character = friend.table.players[0].character.capitalize()
    reply = result_of(friend.finish(1))
    mine, hers = (
        table.game.guide.result(table.history, 0).merit for table in (friend.table, ana.table)
    )
    verdict = (
        "You beat Ana" if mine > hers else "Ana did better" if mine < hers else "as well as Ana"
    )
    assert (verdict in friend.text, "wins" in friend.text) == (True, False)
    assert friend.markup.partition('class="duel"')[2].count('class="entry') == 2
    assert sorted(hung(friend.tap_first("go party"))) == ["Ana", character]
    assert hung(ana.open_link(reply).wait()) == hung(friend)


def test_a_rival_with_ones_own_look_has_one_name_from_start_to_end():
    sender, friend = (Sitting().go("setup", "mouse").tap("start").finish(0) for _ in range(2))
    friend.go("home").paste(sender.copied("dare")).tap("same-dice", "start")
    assert friend.names == sender.names == ["Penguin"]
    assert "To beat: Penguin 2" in friend.text
    assert "Penguin 2" in friend.finish(0).markup.partition('class="duel"')[2]


def test_a_dare_of_the_old_kind_still_deals_its_dice():
    seats = [{"person": "anyone"}]
    old = {"format": 1, "game": "flutter-by", "players": ["Friend"], "moves": []}
    old |= {"options": {"level": 2, "flowers": [4]}, "app": {"seed": "s", "seats": seats}}
    friend = Sitting().paste(links.to_game("", json.dumps(old)))
    assert (friend.names, friend.table.record.seed) == (["Penguin"], "s")
    assert friend.table.record.options["flowers"] == [4]


def test_others_results_are_not_in_my_stats_or_gallery():
    wall = pasted(at_the_wall("Ana"), result_of(finished("Ben")))
    assert "Ben" not in wall.go("stats").text
    assert len(wall.go("gallery").starting_with("look")) == 1
    assert sorted(hung(wall.tap_first("go party"))) == ["Ana", "Ben"]


def test_a_party_comes_back_from_a_backup():
    wall = pasted(at_the_wall("Ana"), result_of(finished("Ben")))
    names, new = hung(wall), Sitting().open_file(wall.backup()).wait()
    assert hung(invited(host=new.host)) == names
    assert invited(host=new.host).main_action == "send-mine"


def test_deleting_a_party_keeps_my_game_and_can_be_undone():
    wall = pasted(at_the_wall("Ana"), result_of(finished("Ben")))
    names = hung(wall)
    assert len(wall.tap("delete-party").saved_moves()) == 1
    assert not wall.starting_with("go party")
    assert "Ana and Ben" in wall.tap_first("undelete").text.replace("Ben and Ana", "Ana and Ben")
    assert hung(wall.tap_first("go party")) == names


def test_a_go_cannot_be_rehearsed_in_a_second_one():
    first = playing("Ana").tap("roll")
    again = invited(host=first.host).tap("have-a-go").type("type-name", "Ana")
    assert "carry on where you left off" in again.text
    assert again.tap("start").key == first.key


def test_a_visitors_go_at_todays_dice_leaves_the_day_to_its_owner():
    dare = Sitting().tap("daily").finish(0).copied("share")
    owner = Sitting().tap("daily", "roll")
    ben = Sitting(owner.host).paste(dare).wait().tap("have-a-go").type("type-name", "Ben")
    assert not ben.tap("start").finish(1).table.record.is_repeat
    assert Sitting(owner.host).tap("daily").key == owner.key


def test_a_dare_that_was_begun_on_another_device_hangs_beside_its_reply():
    begun = Sitting.at("snowflakes", players=["Ana"], seed="dare").tap("roll")
    ana = Sitting().open_link(begun.link()).finish(0)
    friend = dared(ana.copied("dare")).finish(1)
    assert sorted(hung(ana.open_link(result_of(friend)).wait())) == ["Ana", *friend.names]


def test_a_dare_may_leave_its_options_out():
    bare = {"format": 1, "game": "flutter-by", "players": ["Ana"], "app": {"seed": "s"}}
    ana = Sitting().open_file(json.dumps(bare).encode()).finish(0)
    wall = dared(ana.copied("dare")).finish(1).tap_first("go party")
    assert len(hung(wall)) == 2
    assert "Flower die" in wall.tap_first("go caller").tap("roll").text


def test_a_finished_go_cannot_be_undone():
    assert "undo" not in finished("Ana").actions()


def test_a_party_at_which_nobody_here_has_played_is_found_again():
    host = Sitting().go("together").tap("start")
    place = host.app.screen.place
    assert Sitting(host.host).go("together").tap_first("go party").app.screen.place == place
    assert "Your parties" not in host.tap("delete-party").text
    assert host.tap_first("go party").app.screen.place == place  # by Undo


def test_pass_on_offers_someone_who_is_here_and_has_had_no_go():
    setup = family("Ana", "Gran", "Ben", "Cy", "Dee").tap("start").go("setup", "mouse")
    setup.tap("dress 1", "be santa", "close", "remove 4")
    wall = finished("Ana", host=setup.host).tap_first("go party")
    pasted(wall, result_of(finished("Ben")))
    assert 'value="Cy"' in wall.tap("have-a-go").markup


def test_my_own_phone_offers_me_though_a_namesake_is_on_the_wall():
    wall = pasted(invited(host=family("Sam").tap("start").host), result_of(finished("Sam")))
    assert 'value="Sam"' in wall.tap("have-a-go").markup
