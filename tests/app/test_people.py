"""Who is who."""

import json

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.store import links
from tests.app.test_links import link_of
from tests.party import finished, hung, invited, pasted, playing, result_of
from tests.player import Sitting

MOUSE = [f"roll {face}" for face in (6, 5, 4, 3, 2, 1)]


def old_device(*games):
    """With finished games of Mouse as the first release saved them: the first seat wins each."""
    host = MemoryHost()
    for number, (names, seats) in enumerate(games):
        moves = [roll for move in MOUSE for roll in (move, *["roll 1"] * (len(names) - 1))]
        record = {
            "format": 1,
            "game": "mouse",
            "players": names,
            "moves": moves[: 5 * len(names) + 1],
        }
        app = {"id": f"old{number}", "seats": seats, "saved": number + 1}
        host.items[f"game:old{number}"] = json.dumps(record | {"app": app})
    return host


def family(*names, host=None, game="mouse"):
    setup = Sitting(host).tap(f"go setup {game}")
    while len(setup.starting_with("dress")) < len(names):
        setup.tap("add")
    for place, name in enumerate(names):
        setup.type(f"type-name {place}", name)
    return setup


def stats(host):
    return Sitting(host).go("stats")


def mend(sitting, name):
    return sitting.type("type-name", name).tap("rename")


def test_a_name_is_one_person_whatever_its_letter_case():
    host = old_device((["Nora"], []), (["nora "], []))
    family("NORA", host=host).tap("start").play_at_random(0)
    assert "NORA 3 games" in stats(host).text
    assert family("Nora", host=host).tap("start").names == ["Nora"]
    assert "Nora 3 games" in stats(host).text


def test_two_of_one_name_are_two_people_and_stay_so():
    host = old_device((["Sam", "Sam"], []))
    assert stats(host).text.count("Sam 1 game") == 2
    first = family("Sam", "Sam", host=host).tap("start").play_at_random(0)
    ids = [seat.person for seat in first.table.record.seats]
    assert [seat.person for seat in first.tap("rematch").table.record.seats] == ids[::-1]
    assert stats(host).text.count("Sam 2 games") == 2


def test_two_computers_of_one_kind_have_their_own_names_and_faces():
    table = Sitting().tap("go setup mouse", "add gentle", "add gentle", "start").play_at_random(0)
    assert table.names == ["Penguin", "Robin", "Robin’s Bear"]
    assert [player.character for player in table.table.players] == ["penguin", "robin", "bear"]
    assert "2 games" not in stats(table.host).text

    robin = {"character": "robin", "computer": "gentle"}
    text = stats(old_device((["Robin", "Robin"], [robin, robin]))).text
    assert "Robin (computer) 1 game, 1 win" in text
    assert "Robin’s Penguin (computer) 1 game, 0 wins" in text


def test_a_name_is_mended_everywhere_at_once():
    host = old_device((["Nroa"], []))
    flake = family("Nroa", host=host, game="snowflakes").tap("start").play_at_random(0)
    family("Nroa", host=host).tap("start", "roll")
    page = mend(stats(host).tap("mend 0"), "Nora")
    assert "Nora 2 games" in page.text
    for place in (("home",), ("gallery",), ("setup", "farkle"), ("replay", "mouse", "old0")):
        assert ("Nora" in page.go(*place).markup, "Nroa" in page.markup) == (True, False), place
    assert Sitting().open_link(flake.reloaded().link()).names == ["Nora"]
    assert Sitting().open_file(page.backup()).wait().go("stats").text == stats(host).text


@pytest.mark.parametrize(("name", "cause"), [(" ", "type a name"), ("x" * 41, "has 41 characters")])
def test_a_name_that_will_not_do_is_refused_and_kept(name, cause):
    page = mend(stats(old_device((["Ana"], []))).tap("mend 0"), name)
    assert (cause in page.text, f'value="{name}"' in page.markup) == (True, True)


@pytest.mark.parametrize("is_old", [False, True])
def test_mending_a_name_does_not_fork_a_game_played_by_link(is_old):
    if is_old:
        record = {"format": 1, "game": "mouse", "players": ["Ana", "Bne"], "moves": []}
        ana, ben = (Sitting().open_link(link_of(record)) for _ in range(2))
    else:
        ana, ben = family("Ana", "Bne").tap("start"), Sitting()
    ben.open_link(ana.tap("roll").link())
    mend(ben.tap("menu", "seats", "mend 1"), "Ben").tap("close", "roll")
    ana.open_link(ben.link())
    assert len(ana.saved_moves()) == len(ben.open_link(ana.tap("roll").link()).saved_moves()) == 1
    assert ben.names == ["Ana", "Ben"]
    assert is_old or ana.names == ["Ana", "Ben"]


def test_two_people_are_merged_and_separated_again():
    page = stats(old_device((["Granny"], []), (["Gran", "Granny"], [])))
    before = page.text
    assert "Granny 2 games, 1 win" in page.tap("mend 1", "merge-into 0").text
    assert "Gran 1" not in stats(page.host).text
    assert page.tap_first("separate").text == before
    later = stats(page.tap("mend 1", "merge-into 0").host).tap("mend 0")
    assert later.tap_first("separate").tap("close").text == before


def test_someone_from_a_link_joins_a_namesake_unless_they_never_gave_a_name():
    mine = family("Sam", "").tap("start").play_at_random(0)
    theirs = family("Sam", "").tap("start", "roll")
    text = stats(mine.open_link(theirs.link()).play_at_random(0).host).text
    assert ("Sam 2 games" in text, text.count("Fox 1 game")) == (True, 2)


def test_a_game_for_six_leaves_a_family_of_eight_whole():
    setup = family(*"ABCDEFGH").go("setup", "flutter-by")
    assert "Sitting this one out: G and H" in setup.text
    assert setup.tap("set level 2", "real-dice", "start").names == list("ABCDEF")
    assert Sitting(setup.host).tap("go setup farkle", "start").names == list("ABCDEFGH")


def test_a_backup_from_another_device_doubles_nobody():
    phone, tablet = (family("Ana", "Ben").tap("start").play_at_random(0) for _ in range(2))
    text = tablet.open_file(phone.backup()).wait().go("stats").text
    assert ("Ana 2 games" in text, "Ben 2 games" in text, "1 game" in text) == (True, True, False)


def test_a_name_that_is_too_long_spoils_no_game_that_skips_set_up():
    daily = family("x" * 45).tap("start", "dismiss", "go home", "daily", "roll")
    assert daily.reloaded().names == ["x" * 40]


def test_naming_an_unnamed_seat_by_link_changes_that_game_alone():
    ana = family("Ana", "").tap("start").play_at_random(0)
    for name in ("Ben", "Cy"):
        friend = Sitting().open_link(family("Ana", host=ana.host).tap("start", "roll").link())
        mend(friend.tap("menu", "seats", "mend 1"), name).tap("close", "roll")
        assert ana.open_link(friend.link()).names == ["Ana", name]
        assert friend.open_link(ana.tap("roll").link()).names == ["Ana", name]
    assert "Fox 1 game" in stats(ana.host).text


def test_a_name_that_was_changed_elsewhere_shows_in_that_game_alone():
    ana = family("Ana", "Ben").tap("start").play_at_random(0).tap("rematch", "roll")
    other = Sitting().open_link(ana.link()).tap("menu", "seats")
    mend(mend(other.tap("mend 0"), "Benjamin").tap("mend 1"), "Anna").tap("close", "roll")
    people = ana.host.items["people"]
    assert ana.open_link(link := other.link()).reloaded().names == ["Benjamin", "Anna"]
    assert ana.host.items["people"] == people

    text = stats(ana.play_at_random(0).host).text
    assert ("Ana 2 games" in text, "Ben 2 games" in text, "Anna" in text) == (True, True, False)
    ana.host.time += 60
    mend(stats(ana.host).tap("mend 0"), "Bennie")
    assert "Bennie" in ana.open_link(link).names
    assert sorted(ana.go("table", "mouse", ana.key).tap("rematch").names) == ["Ana", "Bennie"]


def test_a_party_result_under_a_name_that_was_mine_renames_nobody_and_costs_me_no_first_try():
    ana = family("Ana", game="farkle").tap("start", "roll")
    zed = mend(Sitting().open_link(ana.link()).tap("menu", "seats", "mend 0"), "Zed")
    result = result_of(finished("Zed", host=zed.host))
    assert links.read(result)["app"]["seats"][0]["person"] == ana.table.record.seats[0].person

    people = ana.host.items["people"]
    assert hung(pasted(invited(host=ana.host), result)) == ["Zed"]
    assert (ana.reloaded().names, ana.host.items["people"]) == (["Ana"], people)
    assert not playing("Ana", host=ana.host).table.record.is_repeat


@pytest.mark.parametrize("is_at_the_table", [False, True])
def test_mending_a_name_into_someone_elses_makes_them_one(is_at_the_table):
    host = family("Ben").tap("start").play_at_random(0).host
    table = family("Bne", host=host).tap("start").play_at_random(0)
    page = table.tap("rematch", "menu", "seats") if is_at_the_table else stats(host)
    assert "Bne ’s games now count for Ben" in mend(page.tap("mend 0"), "ben").text
    family("Ben", host=host).tap("start").play_at_random(0)
    assert ("Ben 3 games" in stats(host).text, len(stats(host).starting_with("mend"))) == (True, 1)


def test_mending_a_name_into_a_rivals_is_queried_and_keeps_them_apart():
    table = family("Ben", "Bne").tap("start", "menu", "seats", "mend 1")
    assert "Another Ben ?" in mend(table, "Ben").text
    assert table.tap("yes").names == ["Ben", "Ben"]
    assert stats(table.tap("close").play_at_random(0).host).text.count("Ben 1 game") == 2


def test_who_plays_shows_a_mended_name_at_once():
    seats = mend(family("Nroa").tap("start", "menu", "seats", "mend 0"), "Nora")
    assert ("Nora" in seats.text, "Nroa" in "".join(seats.page)) == (True, False)


def test_naming_an_unnamed_player_at_the_table_gives_them_none_of_that_characters_games():
    table = family("Ana", "").tap("start").play_at_random(0).tap("rematch", "menu", "seats")
    assert mend(table.tap("mend 0"), "Gran").names == ["Gran", "Ana"]
    text = stats(table.tap("close").play_at_random(0).host).text
    assert ("Gran 1 game" in text, "Fox 1 game" in text) == (True, True)
    assert table.go("setup", "mouse").tap("start").names == ["Ana", "Gran"]


@pytest.mark.parametrize("way", [("come", "arrive"), ("give 1", "sit-down")])
def test_a_second_player_of_one_name_is_queried(way):
    table = family("Ana", game="north-pole").tap("add gentle", "start", "menu", "seats", way[0])
    assert "Another Ana ?" in table.type("type-name", " ana").tap(way[1]).text
    assert (table.tap("no").names, 'value=" ana"' in table.markup) == (["Ana", "Robin"], True)
    assert table.tap(way[1], "yes").names[-1] == "ana"


def test_set_up_points_out_two_of_one_name():
    assert "Two players are called sam" in family("Sam", "sam").text
    assert "Two players" not in family("Sam", "").text


def test_undoing_a_merge_reaches_a_game_that_another_tab_has_played_on():
    table = family("Ana", "Ben").tap("start").play_at_random(0).tap("rematch")
    page = stats(table.host).tap("mend 0", "merge-into 0")
    table.tap("roll")
    page.tap_first("separate")
    assert table.tap("roll").reloaded().names == ["Ben", "Ana"]


def test_a_chair_that_comes_back_is_never_someone_who_is_seated_already():
    first = family("Ana", "Sam").tap("start")
    setup = first.go("setup", "mouse").tap("remove 1").type("type-name 0", "Sam").tap("start")
    seats = setup.go("setup", "mouse").tap("add", "start").table.record.seats
    assert len({seat.person for seat in seats}) == 2


def test_a_seat_taken_over_by_link_stays_taken():
    ana = family("Ana").tap("add gentle", "start")
    ben = Sitting().open_link(ana.link()).tap("menu", "seats", "give 1").type("type-name", "Ben")
    ana.open_link(ben.tap("sit-down", "close").link()).tap("roll").wait()
    for sitting in (ana, ben.open_link(ana.link())):
        assert (sitting.names, len(sitting.wait().moves)) == (["Ana", "Ben"], 1)


def test_mending_a_name_that_a_link_brought_changes_that_game_alone():
    ana = family("Ana").tap("start").play_at_random(0).tap("rematch", "roll")
    other = mend(Sitting().open_link(ana.link()).tap("menu", "seats", "mend 0"), "Zde").tap("close")
    mend(ana.open_link(other.link()).tap("menu", "seats", "mend 0"), "Zed").tap("close")
    assert ana.reloaded().names == other.open_link(ana.link()).names == ["Zed"]
    assert "Ana 1 game" in stats(ana.host).text


def test_the_file_of_an_unsaved_game_renames_nobody():
    ana = family("Ana").tap("start", "roll")
    other = Sitting().open_link(ana.link())
    other.host.room, other.host.time = 0, other.host.time + 60
    mend(other.tap("menu", "seats", "mend 0"), "Zed").tap("close", "roll", "share", "save-file")
    people = ana.host.items["people"]
    assert len(ana.open_file(other.host.downloads[-1].content.encode()).wait().moves) == 2
    assert ana.host.items["people"] == people


def test_two_who_have_played_each_other_are_not_merged_by_a_name():
    host = family("Ben", "Benji").tap("start").play_at_random(0).host
    table = family("Ana", "Benji", host=host).tap("start", "menu", "seats", "mend 1")
    assert "Another Ben ?" in mend(table, "Ben").text


def test_a_mend_that_merges_shows_in_the_game_played_by_link():
    table = family("Ana", "Bne", host=family("Ben").tap("start").host).tap("start")
    other = Sitting().open_link(table.link())
    mend(table.tap("menu", "seats", "mend 1"), "Ben").tap("close")
    assert other.open_link(table.link()).names == ["Ana", "Ben"]


@pytest.mark.parametrize("is_known", [False, True], ids=["renamed", "merged"])
def test_a_name_that_was_typed_at_a_party_stays_mended(is_known):
    host = old_device((["Ben"], [])) if is_known else MemoryHost()
    page = stats(finished("Bne", host=host).host)
    typo = next(n for n in page.starting_with("mend") if 'value="Bne"' in stats(host).tap(n).markup)
    mend(page.tap(typo), "Ben")
    assert Sitting(host).tap("daily").names == ["Ben"]
    assert "Bne" not in invited(host=host).tap("have-a-go").markup


def test_a_second_player_of_one_name_is_queried_at_a_party_too():
    wall = pasted(invited(), result_of(finished("Ana"))).tap("have-a-go")
    assert "Another Ana ?" in wall.type("type-name", "ana").tap("start").text
    assert wall.tap("yes").names == ["ana"]


def test_a_rival_who_has_left_is_not_merged_by_a_name():
    table = family("Ana", "Ben", "Bne", game="farkle").tap("score-only", "start").score(600, 0, 0)
    table.tap("menu", "seats", "leave 1", "mend 1")
    assert "Another Ben ?" in mend(table, "Ben").text


def test_someone_who_is_back_in_another_seat_is_not_offered_as_away():
    table = family("Ana", "Ben", "Cy", game="farkle").tap("score-only", "start").score(600, 0, 0)
    table.tap("menu", "seats", "leave 1", "come").type("type-name", "Bne").tap("arrive")
    mend(table.tap(f"mend {table.names.index('Bne')}"), "Ben").tap("come")
    assert not table.starting_with("pick")
    assert "Another Ben ?" in table.type("type-name", "Ben").tap("arrive").text
