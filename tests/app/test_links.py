import base64
import json
import random
import re
import zlib

import pytest

from snowday.store import links
from tests.party import dared
from tests.player import Sitting

ADDRESS = "https://example.org/snowday/"
MOVES = ["roll 6 6 1", "stop", "roll 2 3 4", "stop", "roll 1 1 1", "stop"]


def record(moves, **more):
    game = {"format": 1, "game": "north-pole", "players": ["Ana", "Zoë"], "moves": moves}
    return game | {"app": {"id": "ours", "seed": "s"}} | more


def link_of(data):
    """By the documented format, not by the app's own code."""
    text = data if isinstance(data, str) else json.dumps(data)
    return f"{ADDRESS}#record=" + base64.urlsafe_b64encode(
        zlib.compress(text.encode())
    ).decode().rstrip("=")


def opened(link, host=None):
    return Sitting(host).open_link(link)


def test_relatives_play_by_sending_the_link_back_and_forth():
    ana = opened(link_of(record([])))
    zoe = opened(ana.tap("roll", "tap-stop").link())
    assert zoe.position.seat == 1
    ana = opened(zoe.tap("roll", "tap-stop").link(), ana.host)
    assert ana.saved_moves() == zoe.saved_moves() == [zoe.moves]


def test_a_link_is_in_the_documented_format_and_keeps_unknown_keys():
    data = opened(link_of(record(MOVES, note="hi"))).link().removeprefix(f"{ADDRESS}#record=")
    assert not set(data) & set("+/=")
    sent = json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "==")))
    assert (sent["moves"], sent["note"], sent["app"]["id"]) == (MOVES, "hi", "ours")


def rolled(turns, chance):
    rolls = (" ".join(["roll", *chance.choices("123456", k=3)]) for _ in range(turns))
    return record([move for roll in rolls for move in (roll, "stop")])


@pytest.mark.slow
@pytest.mark.parametrize("address", [ADDRESS, "", ADDRESS + "folder/" * 22])
def test_no_link_has_a_run_at_which_a_messenger_would_break_it(address):
    chance = random.Random(address)
    games = [rolled(turns, chance) for turns in (*range(0, 1000, 5), 25_000)]
    for game in (*games, record(MOVES * 8_000), record([], note="a" * 1_000_000)):
        link = links.to_game(address, json.dumps(game))
        assert max(map(len, link.split("-"))) <= 300
        data = link.partition("#record=")[2]
        assert json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "=="))) == game


def test_one_players_snowflake_makes_a_short_link():
    for seed in range(5):
        finished = Sitting.at("snowflakes", seed=f"short {seed}").play_at_random(seed)
        assert len(finished.link()) < 600


@pytest.mark.parametrize(("size", "is_long"), [(1_000, False), (1_100, True)])
def test_a_file_is_advised_from_two_thousand_characters(size, is_long):
    sitting = opened(link_of(record(MOVES, note=random.Random(0).randbytes(size).hex())))
    assert (len(sitting.link()) >= 2_000) == is_long
    assert ("A file is safer" in sitting.tap("menu", "share").text) == is_long


@pytest.mark.parametrize(
    "other",
    [
        record(MOVES, players=["Ana", "Ben"]),
        record([*MOVES[:2], "roll 5 5 5", "stop", "roll 1 2 3"]),
        record(MOVES, app={"id": "theirs", "seed": "s"}),
        record(MOVES, game="north-pole", options={"target": 99}),
    ],
    ids=["other players", "forked", "another id", "other options"],
)
def test_otherwise_both_are_kept_and_only_once(other):
    host = opened(link_of(record(MOVES[:4]))).host
    for _ in range(2):
        assert opened(link_of(other), host).moves == other["moves"]
        assert Sitting(host).saved_moves() == sorted([MOVES[:4], other["moves"]])


def test_a_record_with_no_app_data_or_an_odd_id_can_be_played_on():
    bare = {key: value for key, value in record(MOVES).items() if key != "app"}
    for data in (bare, record(MOVES, app={"id": "a b/<c>", "seed": "s"})):
        sitting = opened(link_of(data)).tap("roll")
        home = sitting.tap("menu", "go home")
        assert len(home.tap_first("go table").moves) == 7


def test_a_finished_game_opens_as_a_replay():
    replay = opened(link_of(record(MOVES[:4], options={"target": 10})))
    assert "Ana wins" in replay.text
    assert "Ana : Stop with 13" in replay.tap("step 0", "step 1").text
    assert "Play again" in replay.tap_first("go table").text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda link: f"  {link}.\n",
        lambda link: f"Look: <{link}==>, it is your turn",
        lambda link: link[:60] + "\r\n " + link[60:] + " Love from Gran",
        lambda link: link[:70] + "%20" + link[70:] + "%3D).",
    ],
)
def test_a_link_survives_the_post(spoil):
    assert opened(spoil(link_of(record(MOVES)))).moves == MOVES


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_of(record(MOVES))[:-9], "cut short"),
        (f"{ADDRESS}#record=", "cut short"),
        (link_of(record(MOVES, note=" " * 2_000_000)), "too large"),
        (link_of("[" * 10_000 + "]" * 10_000), "nested too deeply"),
        (link_of(record(MOVES, format=2)), "newer version"),
        (link_of(record([*MOVES, "stop"])), "Move 7 breaks a rule: It is time to roll"),
        (link_of("7"), "JSON object"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_link_gets_a_plain_message(link, cause):
    sitting = opened(link)
    assert cause in sitting.text
    assert 'role="alert"' in sitting.markup
    assert sitting.host.items == {}


def test_a_pasted_link_or_a_file_opens_from_the_home_screen():
    def pasted(text):
        return Sitting().paste(text)

    assert pasted(link_of(record(MOVES))).moves == MOVES
    assert (
        pasted(links.to_table(ADDRESS, game="mouse", seed="Zoë & co.") + ".").table.record.seed
        == "Zoë & co."
    )
    assert "neither a Snowday link" in pasted("hello").text

    (_, content), *_ = opened(link_of(record(MOVES))).tap("share", "save-file").host.downloads
    sitting = Sitting()
    sitting.app.open_file(content.encode("utf-16"))
    assert sitting.moves == MOVES


def test_only_the_first_try_at_todays_snowflake_counts():
    first = Sitting().tap("daily").play_at_random(1)
    points = first.position.scores[0]
    assert first.table.record.seed == "2026-12-25"
    assert first.copied("share").startswith(f"Snowflake of 25 December 2026: {points} point")

    second = first.tap("close", "menu", "more", "retry").play_at_random(2)
    assert second.position.scores[0] != points
    assert "not my first try" in second.copied("share")
    assert f"Today’s snowflake {points} points" in Sitting(first.host).text


@pytest.mark.parametrize("options", [{"card": "Holly Blue", "level": 1}, {"level": 2}])
def test_beat_my_score_gives_a_friend_the_same_start_and_dice(options):
    mine = Sitting.at("flutter-by", options=options, seed="dare").play_at_random(0)
    friend = dared(mine.copied("dare")).tap("roll")
    assert friend.table.history == mine.table.history[:2]


def test_an_older_link_opens_the_game_as_it_stands():
    here = opened(link_of(record(MOVES[:4]))).open_link(link_of(record(MOVES[:2])))
    assert (here.moves, here.saved_moves()) == (MOVES[:4], [MOVES[:4]])
    assert "as it stands" in here.text
    assert here.go("home").tap_first("go table").moves == MOVES[:4]


def test_a_reply_keeps_the_colour_that_i_chose():
    moves = Sitting.at("snowflakes", players=2, seed="s").play_at_random(0).moves
    ana = Sitting.at("snowflakes", moves[: moves.index("finish") + 1], 2, seed="s")
    ben, key = opened(ana.link()).play_at_random(0), ana.key
    ana.go("gallery").tap(f"look {key} 0", "colourway gold")
    ben.tap("keep-picture 1", "colourway frost", "close")
    assert [p.colourway for p in ana.open_link(ben.link()).table.players] == ["gold", "frost"]


@pytest.mark.parametrize("app", [{"id": "ours", "seed": "s"}, {"id": "real"}])
def test_undo_never_takes_back_the_senders_move(app):
    zoe = opened(link_of(record(MOVES[:2], app=app)))
    assert "undo" not in zoe.actions() + zoe.reloaded().actions()
    (zoe.tap("roll") if "seed" in app else zoe.roll(1, 2, 3)).tap("tap-stop")
    while "undo" in zoe.actions():
        zoe.tap("undo")
    assert len(zoe.moves) == 2 + ("seed" in app)


def test_true_forks_are_told_apart_in_the_list():
    here = opened(link_of(record(MOVES[:3]))).tap("tap-again")
    assert "gone two ways" in here.open_link(link_of(record(MOVES))).text
    assert "Version 2: move 6, came by link" in here.go("home").text
    assert "Version 1: move 5, played here" in here.text


def test_a_later_version_is_found_though_the_first_has_been_deleted():
    fork = [*MOVES[:2], "roll 5 5 5", "stop"]
    here = opened(link_of(record(MOVES))).open_link(link_of(record(fork))).go("home")
    longer = [*fork, "roll 1 2 3"]
    assert here.tap("delete ours").open_link(link_of(record(longer))).saved_moves() == [longer]


@pytest.mark.parametrize(
    "text",
    [
        "({}?game=mouse)",
        "{}?game=mouse!",
        "Try this? “{}?game=Mouse”, it is fun",
        "[Mouse]({}?game=mouse)",
        "<{}?utm=x&amp;game=mouse>",
        "{}?game=mouse,or the others",
    ],
)
def test_an_address_is_found_in_a_sentence(text):
    assert Sitting().paste(text.format(ADDRESS)).table.game.id == "mouse"
    seeded = re.sub("(?i)=mouse,?", "=mouse&seed=a%21", text.format(ADDRESS)).replace(
        "21or", "21 or"
    )
    assert Sitting().paste(seeded).table.record.seed == "a!"


def test_a_finished_games_link_invites_no_tap_that_does_nothing():
    end = Sitting.at("snowflakes", players=2, seed="s").play_at_random(0)
    replay = opened(end.link()).tap_first("go replay")
    assert ("Tap a snowflake" in replay.text, "tap Table" in replay.text) == (False, True)
    assert "Save PNG" in replay.tap_first("go table").tap("tap-admire 1", "keep-picture 1").text


@pytest.mark.parametrize(
    "file", [b"\x89PNG\r\n\x1a\n\0\0", '{"players": ["Zoë"]}'.encode("cp1252")]
)
def test_a_file_that_is_not_utf_has_that_named_as_the_cause(file):
    assert "not text in the UTF-8 or UTF-16 encoding" in Sitting().open_file(file).text
