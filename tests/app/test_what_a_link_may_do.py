"""A link changes its own game and nothing else, within one budget, and none is dropped unseen."""

import json
from itertools import count
from pathlib import Path
from urllib.parse import quote

import pytest

from snowday.app.places import Place
from snowday.core.record import MOST_MOVES
from snowday.store import budget, links
from tests.app.test_links import ADDRESS, MOVES, link_of, record
from tests.app.test_walls import altered, result
from tests.party import CODE, OTHER_CODE, at_the_wall, hung, invited, pasted
from tests.player import Sitting, json_of

NEVER_SENT = {"late": True, "zone": 600, "extra": True, "restart": True, "settled": 9}


def given(name):
    return (Path(__file__).parents[1] / f"inputs/{name}.txt").read_text("utf-8")


def games_in(sitting):
    return {key: text for key, text in sitting.host.items.items() if key.startswith("game:")}


@pytest.fixture
def no_replay(monkeypatch):
    monkeypatch.setattr("snowday.store.files.table_of", lambda _: pytest.fail("It was replayed"))


@pytest.mark.parametrize("party", [False, True])
def test_a_day_that_was_finished_here_stays_as_it_is(party):
    day = Sitting().tap("daily").play_at_random(0)
    link = day.copied("share", "choose 0" if party else "choose 1").split()[-1]
    before = games_in(Sitting(day.host).open_link(link))
    seats = [{"hinted": True, "greeting": "Ha", "colourway": "gold", "renamed": 9e9}]
    forged = altered(link, NEVER_SENT | {"seats": seats, "repeat": True, "styled": 9e9})
    assert games_in(Sitting(day.host).open_link(forged)) == before


@pytest.mark.parametrize("is_further", [False, True])
def test_a_day_that_is_under_way_takes_no_mark_but_for_the_moves_that_a_link_brings(is_further):
    day = Sitting().tap("daily", "roll")
    link = Sitting().open_link(day.link()).play_at_random(0).link() if is_further else day.link()
    marks = NEVER_SENT | {"seats": [{"hinted": True}], "repeat": True}
    here = day.open_link(altered(link, marks)).table.record
    assert (here.is_late, here.zone, here.is_extra, here.is_repeat) == (False, 0, False, False)
    assert (here.seats[0].hinted, len(games_in(day))) == (is_further, 1)


@pytest.mark.parametrize("marks", [{"seats": [{"hinted": True}]}, {"repeat": True}], ids=str)
@pytest.mark.parametrize("source", ["bin", "backup"])
def test_a_day_that_comes_back_after_its_link_takes_no_mark_from_it(source, marks):
    day = Sitting().tap("daily").finish(0)
    key, days, link, backup = day.key, day.app.context.store.days(), day.link(), day.backup()
    if source == "bin":
        here = (
            day.go("table", "snowflakes", key).from_menu("delete").open_link(altered(link, marks))
        )
        here.go("home").tap_first("undelete")
    else:
        here = Sitting().open_link(altered(link, marks)).open_file(backup).wait()
    assert Sitting(here.host).app.context.store.days() == days != {}


def test_ones_later_colours_come_back_with_the_game():
    day = Sitting().tap("daily").finish(0).tap("keep-picture 0", "colourway aurora", "close")
    link = day.link()
    backup = day.tap("keep-picture 0", "colourway gold", "close").backup()
    here = Sitting().open_link(link).open_file(backup).wait()
    assert here.table.record.seats[0].colourway == "gold"


def test_keys_that_are_never_sent_are_ignored():
    app = {"id": "ours", "seed": "s", "guest": True, "received": [0, 1]} | NEVER_SENT
    stored = json_of(Sitting().open_link(link_of(record(MOVES, app=app))).table)["app"]
    assert (stored.keys() & {"guest", *NEVER_SENT}, stored["received"]) == (set(), [0, 6])


def test_a_link_restores_no_backup():
    backup = Sitting.at("mouse", ["roll 6"], ["Ana"]).backup().decode()
    sitting = Sitting().open_link(link_of(backup)).wait()
    assert ("only from its file" in sitting.text, sitting.host.items) == (True, {})


def legs(moves):
    leg = {"players": ["A"], "moves": ["roll 1 2 3", "stop"] * (moves // 2), "place": 0}
    return record([], app={"earlier": [leg, leg]})


def full_tables(count, id_length):
    def table(number):
        seats = [{"person": f"{number}.{seat}".ljust(id_length, "x")} for seat in range(8)]
        return link_of(record([], players=[*"ABCDEFGH"], app={"id": str(number), "seats": seats}))

    return " ".join(map(table, range(count)))


@pytest.mark.usefixtures("no_replay")
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (given("huge-unknown-key"), "1,000,000 characters"),
        (given("four-long-games"), "50,000 moves"),
        (link_of(legs(30_000)), "50,000 moves"),
        (full_tables(63, 12), "over 500 players"),
        (full_tables(60, 1_000), "1,000,000 characters"),
        (" ".join(link_of(record(MOVES * 5_000, n=n)) for n in range(2)), "50,000 moves"),
        (" ".join(link_of(record([], n=n, note="é" * 90_000)) for n in range(2)), "1,000,000 char"),
        (" ".join([link_of(" " * 900_000 + "x")] * 9), "1,000,000 characters"),
        (json.dumps(record([], note="a" * 1_000_000)), "1,000,000 characters"),
        (link_of(record([], app={"id": "a" * 1_001})), "1,000 characters"),
        (link_of(record([], app={"seed": "a" * 1_001})), "1,000 characters"),
        (link_of(record(["roll" + " " * 1_000 + "1 2 3"])), "1,000 characters"),
        (f"{ADDRESS}?game=mouse&seed={'a' * 1_001}", "1,000 characters"),
    ],
    ids=count(),
)
def test_what_is_over_the_budget_is_refused_before_any_replay(text, limit):
    for sitting in (Sitting().paste(text), Sitting().open_file(text.encode())):
        assert (limit in sitting.text, sitting.host.items) == (True, {})


@pytest.mark.usefixtures("no_replay")
def test_many_walls_of_empty_games_are_over_the_budget():
    def wall(number):
        first, *rest = (record([], app={"id": f"{number}-{n}", "party": CODE}) for n in range(60))
        return link_of(first | {"app": first["app"] | {"wall": rest}})

    assert "over 500 games" in Sitting().paste(" ".join(map(wall, range(9)))).text


def test_a_chat_with_one_wall_many_times_over_is_within_it():
    wall = pasted(invited(), " ".join(result(f"Pupil {n}") for n in range(10))).copied("wall-link")
    assert len(hung(Sitting().paste("\n".join([wall] * 150)).wait())) == 10


@pytest.mark.slow
def test_the_longest_game_that_can_be_played_can_be_sent():
    farkles = ["roll 2 2 3 3 4 6"] * (MOST_MOVES // 2 - 1)
    game = Sitting.at("farkle", farkles, 3, {"first": 0}, "s").tap("menu", "seats", "leave 0")
    stored = json_of(game.table) | {"moves": [*farkles, *farkles[:2]]}
    game.host.items[f"game:{game.key}"] = json.dumps(stored)
    game = game.reloaded().tap("roll")
    assert "at most 50,000 moves" in game.text
    assert Sitting().open_link(game.link()).table.record.move_count == MOST_MOVES


def test_a_game_that_an_earlier_release_stored_with_a_huge_key_opens_and_can_be_sent():
    here = Sitting()
    here.host.items["game:ours"] = json.dumps(record(MOVES, note="a" * budget.MOST_CHARACTERS))
    here = Sitting(here.host, Place.addressed("north-pole", ""))
    assert Sitting().open_link(here.link()).moves == MOVES
    assert Sitting().open_file(here.backup()).wait().saved_moves() == [MOVES]


def test_a_wall_opens_though_a_result_on_it_has_a_deep_key():
    deep = altered(result("Ana"), note=json.loads("[" * 18 + "]" * 18))
    link = pasted(invited(), f"{deep} {result('Ben')} {result('Cy')}").copied("wall-link")
    assert sorted(hung(Sitting().paste(link).wait())) == ["Ana", "Ben", "Cy"]


def test_no_link_ends_in_what_a_messenger_drops_and_one_that_has_lost_it_opens():
    games = [record(MOVES, note="Ho! " * (n % 7) + str(n**5)) for n in range(2_000)]
    assert not [g for g in games if links.to_game(ADDRESS, json.dumps(g)).endswith(("-", "_"))]
    cut = [(link.rstrip("-_"), g) for g in games if (link := link_of(g)).endswith(("-", "_"))]
    assert len(cut) > 5
    assert all(links.read(link) == links.read(f"{link} Love, Gran") == game for link, game in cut)
    assert len(Sitting().paste(given("lost-its-last-hyphen")).moves) == 2

    address = links.to_table(ADDRESS, game="mouse", seed="a-")
    assert (address[-1], Sitting().paste(address).table.record.seed) == ("D", "a-")


def test_a_link_with_a_wrong_checksum_is_still_damaged():
    link = link_of(record(MOVES))
    assert "cut short or damaged" in Sitting().paste(link[:-3] + "AAA").text


def test_an_impossible_date_is_an_ordinary_seed():
    wall = Sitting().paste(given("impossible-date")).tap_first("go party").wait()
    assert ("Snowflakes party" in wall.text, len(hung(wall))) == (True, 1)
    game = Sitting(place=Place.addressed("snowflakes", "2026-13-45")).play_at_random(0)
    assert "Can you beat that" in game.copied("dare")
    game.host.items["index"] = json.dumps({game.key: "snowflakes over 1 day 2026-13-45 points 9"})
    game.host.items["preferences"] = json.dumps({"dailies": {"2026-02-30": 9}})
    assert "Days played 0" in Sitting(game.host).go("calendar").text


@pytest.mark.parametrize("name", ["mail-wrapped-in-the-mark", "chat-with-a-quoted-word"])
def test_both_results_of_a_mail_or_a_chat_are_added(name):
    assert sorted(hung(Sitting().paste(given(name)).wait())) == ["Ida", "Sam"]


def test_a_link_is_found_wherever_a_mail_breaks_it():
    link = link_of(record(MOVES))
    for whole in (link, quote(link)):
        start = whole.index("record")
        for place in range(start - 3, start + 10):
            for gap in ("\r\n> ", "\n| ", "=\r\n", "<wbr>"):
                assert Sitting().paste(whole[:place] + gap + whole[place:]).moves == MOVES, gap


@pytest.mark.parametrize(
    "wrap",
    [
        lambda link: f"https://a.example/?url={quote(link, '')}&data=5",
        lambda link: (
            f"https://a.example/?url={quote('https://b.example/?u=' + quote(link, ''), '')}"
        ),
        lambda link: f"https://a.example/url?sa=D&amp;q={quote(link, ':/?')}&amp;source=mail",
    ],
    ids=["once", "twice", "partly quoted"],
)
def test_a_link_is_found_inside_a_mail_programs_own(wrap):
    assert Sitting().paste(wrap(link_of(record(MOVES)))).moves == MOVES
    assert Sitting().paste(wrap(f"{ADDRESS}?party={CODE}")).app.screen.place.party == CODE
    for seed in ("a b%20c", "https://example.org/?a=b&c"):
        table = links.to_table(ADDRESS, game="mouse", seed=seed)
        assert Sitting().paste(wrap(table)).table.record.seed == seed


def test_an_address_that_is_broken_between_its_parameters_keeps_its_seed():
    assert Sitting().paste(f"{ADDRESS}?game=mouse&\r\n> seed=abc").table.record.seed == "abc"


def test_an_address_that_is_broken_after_a_hyphen_keeps_its_seed():
    assert (
        Sitting().paste(f"{ADDRESS}?game=mouse&seed=snow-\n> day").table.record.seed == "snow-day"
    )


def test_a_chat_that_was_saved_as_json_is_a_chat():
    chat = json.dumps({"format": "text", "messages": [result("Ana"), result("Ben")]})
    assert sorted(hung(Sitting().open_file(chat.encode()).wait())) == ["Ana", "Ben"]


def test_every_game_in_a_paste_is_taken_in():
    other = record(MOVES[:2], app={"id": "other"})
    chat = [link_of(other), link_of(record(MOVES[:2])), link_of(record(MOVES)), link_of(other)[:-9]]
    sitting = Sitting().paste(" and ".join(chat))
    assert (sitting.moves, sitting.saved_moves()) == (MOVES, [MOVES[:2], MOVES])
    assert "2 games were in it" in sitting.text
    assert "1 link was refused" in sitting.text


def test_links_that_cannot_open_beside_the_others_are_counted():
    mouse, party = f"{ADDRESS}?game=mouse", f"{ADDRESS}?party={OTHER_CODE}"
    rules = link_of(record([], app={"house_rules": True}))
    for text in (
        f"{mouse} {party}",
        f"{mouse},{party}",
        f"{mouse},{link_of(record([]))}",
        f"{mouse} {link_of(record([]))}",
        f"{rules} {link_of(record([]))}",
    ):
        assert "1 more link was not opened" in Sitting().paste(text).text
    cut = link_of(record(MOVES))[:-9]
    assert "2 links were refused" in Sitting().paste(f"{cut} {cut}").text
    for stump in (cut, f"{ADDRESS}#rec…"):
        assert "1 link was refused" in Sitting().paste(f"{mouse} {stump}").text
    assert "1 link is no party’s" in pasted(at_the_wall("Ana"), f"{party} {result('Ben')}").text
    assert "not opened" not in Sitting().paste(f"https://example.com/?game=7 {mouse}").text
