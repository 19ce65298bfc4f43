"""Results that arrive, and the wall that they make."""

import json
import random
import re
from functools import cache
from urllib.parse import quote
from xml.etree import ElementTree

import pytest

from snowday.store import links
from snowday.store.parties import MOST_ON_A_WALL
from snowday.table.record import line_up_of
from tests.party import (
    BUTTERFLY_CODE,
    CODE,
    OTHER_CODE,
    at_the_wall,
    finished,
    hung,
    invited,
    pasted,
    playing,
    result_of,
)
from tests.player import Sitting, json_of

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli"]


@cache
def result(name):
    return result_of(finished(name))


def altered(link, app=(), **changes):
    record = links.read(link) | changes
    return links.to_game(
        "https://example.org/", json.dumps(record | {"app": record["app"] | dict(app)})
    )


def test_results_hang_once_each_in_order_of_score_whatever_order_they_came_in():
    scores = {name: finished(name).position.scores[0] for name in NAMES}
    walls = []
    for seed in range(3):
        wall = invited()
        for name in random.Random(seed).sample(NAMES * 2, 10):
            pasted(wall, result(name))
        walls.append(hung(wall))
    assert walls[0] == walls[1] == walls[2]
    assert [scores[name] for name in walls[0]] == sorted(scores.values(), reverse=True)


def quoted_mail(link):
    return "\n".join(f"> {link[start : start + 70]}" for start in range(0, len(link), 70))


@pytest.mark.parametrize(
    "line",
    [
        lambda link: f"[25/12/2026, 14:02:11] Gran: Look!! {link} 🎄",
        lambda link: f"25/12/2026, 14:02 - Gran: {link}\n25/12/2026, 14:03 - Jo: wow",
        lambda link: f"<{link}>,",
        lambda link: f"[mine]({link})",
        lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
        quoted_mail,
    ],
)
def test_a_whole_chat_can_be_pasted(line):
    invitation = "Come and play https://example.org/snowday/?party=CF4PJCCP"
    chat = "\r\n".join([line(result("Ana")), invitation, *(line(result(name)) for name in NAMES)])
    for wall in (pasted(invited(), chat), Sitting().open_file(chat.encode("utf-8-sig")).wait()):
        assert sorted(hung(wall)) == NAMES
        assert "5 results have been added" in wall.text
    assert "had all of that already" in pasted(wall, chat).text


def test_a_bad_link_in_a_chat_is_named_and_spoils_no_other():
    wall = pasted(invited(), f"{result('Ana')} {result('Ben')[:-40]} and mine: {result('Cy')}")
    assert sorted(hung(wall)) == ["Ana", "Cy"]
    assert "1 link was refused. The link is cut short" in wall.text


def luckier(link):
    """A legal game, but with other dice."""
    return altered(link, moves=finished("Ben", OTHER_CODE).moves)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-20], "cut short"),
        (lambda link: altered(link, moves=["finish"]), "Move 1 breaks a rule"),
        (luckier, "Roll 1 is not the one that the party had"),
        (lambda link: altered(link, {"seed": "lucky"}), "not begun with its party’s game and dice"),
        (lambda link: altered(link, {"wall": [links.read(luckier(link))]}), "Roll 1 is not"),
        (lambda link: altered(link, {"wall": [7]}), "JSON object"),
        (lambda link: altered(link, players=["A", "B"], moves=[]), "a game for one"),
    ],
)
def test_a_result_that_does_not_count_names_the_cause_and_changes_nothing(spoil, cause):
    wall = at_the_wall("Ana")
    before = dict(wall.host.items)
    assert cause in pasted(wall, spoil(result("Ben"))).text
    assert wall.host.items == before


def test_a_result_of_another_party_goes_to_that_partys_wall():
    stray = result_of(finished("Zed", OTHER_CODE))
    wall = pasted(at_the_wall("Ana"), f"{result('Ben')} {stray}")
    assert "1 went to another party’s wall" in wall.text
    assert sorted(hung(wall)) == ["Ana", "Ben"]
    assert "from another party" in pasted(wall, stray).text
    assert hung(wall) == ["Zed"]


def test_one_link_passes_the_whole_wall_on_and_back():
    ana = pasted(at_the_wall("Ana"), f"{result('Ben')} {result('Cy')}")
    dee = at_the_wall("Dee").open_link(ana.copied("wall-link")).wait()
    assert sorted(hung(dee)) == NAMES[:4]
    ana.open_link(dee.copied("wall-link")).wait()
    assert (hung(ana), len(ana.saved_moves())) == (hung(dee.tap("close")), 4)
    assert ana.main_action == "send-mine"


def test_two_people_of_one_name_have_a_place_each():
    assert hung(pasted(at_the_wall("Ana"), result("Ana"))) == ["Ana", "Ana"]


def test_a_result_that_was_taken_back_gives_way_to_the_later_one():
    ana = Sitting.at("snowflakes", players=["Ana"], seed=CODE).play_at_random(0)
    early, moves = ana.copied("dare"), ana.tap("close").moves
    ana.host.time += 60
    for seed in range(20):
        if ana.tap("undo").tap("undo").play_at_random(seed).moves != moves:
            break
    late = ana.copied("dare")
    for order in ((early, late), (late, early)):
        wall = pasted(invited(), " ".join(order))
        assert hung(wall) == ["Ana"]
        assert wall.tap_first("go gift").moves == ana.moves != moves


def test_no_link_takes_someone_elses_result_off_the_wall():
    ida = links.read(result("Ida"))["app"]
    app = {"id": ida["id"], "line_up": line_up_of(["Ida"]), "saved": ida["saved"] + 1}
    wall = pasted(invited(), result("Ida"))
    wall.host.time += 60
    assert sorted(hung(pasted(wall, altered(result("Sam"), app)))) == ["Ida", "Sam"]
    assert not [key for key in wall.host.items if key.startswith("deleted:")]


def test_an_older_link_does_not_overwrite_a_newer_greeting():
    ana, sent = finished("Ana"), []
    for greeting, colours in (("Hello", "gold"), ("Merry Christmas", "frost")):
        ana.tap("keep-picture 0", f"colourway {colours}").type("type-greeting", greeting)
        sent.append(result_of(ana.tap("close")))
    for order in (sent, sent[::-1]):
        seat = pasted(pasted(invited(), order[0]), order[1]).tap_first("go gift").table.players[0]
        assert (seat.greeting, seat.colourway) == ("Merry Christmas", "frost")


def test_hidden_scores_leave_no_podium():
    wall = pasted(at_the_wall("Ana"), f"{result('Ben')} {result('Cy')}")
    assert ("Podium" in wall.markup, wall.text.count("points")) == (True, 3)
    wall.tap("toggle show_scores", "save-picture")
    assert ("Podium" in wall.markup, "points" in wall.text, hung(wall)) == (False, False, NAMES[:3])
    assert "points" not in wall.host.downloads[-1].content + wall.copied("send-mine")


@pytest.mark.slow
def test_a_wall_holds_a_class_and_refuses_more_than_its_limit():
    *pupils, one_more = (
        altered(result(f"Pupil {n % 20}"), {"id": f"pupil{n}"}, players=[f"Pupil {n}"])
        for n in range(MOST_ON_A_WALL + 1)
    )
    wall = pasted(invited(), "\n".join(pupils))
    assert len(hung(wall)) == MOST_ON_A_WALL >= 40
    link = wall.copied("wall-link")
    assert "A file is safer" in wall.text
    assert max(map(len, link.split("-"))) <= 300
    file = wall.tap("save-file", "close").host.downloads[-1].content.encode()
    assert (
        hung(Sitting().paste(link).wait()) == hung(Sitting().open_file(file).wait()) == hung(wall)
    )

    before = wall.saved_moves()
    assert "A wall holds 60 results, and has no room" in pasted(wall, one_more).text
    assert "has no room" in wall.tap("close", "have-a-go", "start").text
    assert wall.saved_moves() == before


def test_a_chat_has_a_limit():
    assert "over 200 links" in pasted(invited(), " ".join([result("Ana")] * 201)).text


def test_the_wall_is_one_picture_and_one_page_in_which_words_stay_words():
    name, greeting = '<b>Jo</b> & "co"', "<script>Hi</script> \x07&amp;"
    wall = pasted(at_the_wall("Ana"), result_of(finished(name)))
    assert "<b>Jo" not in wall.markup
    (file,) = wall.type("type-greeting", greeting).tap("send-picture").host.sent
    words = [text.text for text in ElementTree.fromstring(file.content).iterfind(".//{*}text")]
    assert {"Ana", name, greeting.replace("\x07", "")} <= set(words)
    assert file.name == "snowflakes-wall-CF4PJCCP.png"
    assert name in wall.tap_first("go paper").text
    assert wall.reloaded().markup == wall.markup


@pytest.mark.slow
def test_butterflies_hang_as_far_as_they_got():
    others = (result_of(finished(name, BUTTERFLY_CODE)) for name in NAMES[1:])
    wall = pasted(at_the_wall("Ana", BUTTERFLY_CODE), " ".join(others))
    assert sorted(hung(wall)) == NAMES
    assert len(re.findall(r'<img[^>]* alt="\w+’s butterfly"', wall.markup)) == 5


def test_a_go_that_is_sent_half_played_hangs_nowhere():
    go = playing("Ben").tap("roll", "menu")
    assert not {"share", "seats"} & {*go.actions()}
    link = links.to_game("", json.dumps(json_of(go.table)))
    wall = pasted(at_the_wall("Ana"), f"{link} {result('Cy')}")
    assert (sorted(hung(wall)), "1 link is no party’s result" in wall.text) == (["Ana", "Cy"], True)


@pytest.mark.parametrize(
    ("fault", "words"), [("missing", "cannot find a camera"), ("refused", "no permission")]
)
def test_with_no_camera_pasting_is_offered(fault, words):
    wall = at_the_wall("Ana").tap("scan-results").type("camera-failed", fault)
    assert words in wall.text
    assert len(hung(wall.type("paste", result("Ben")).tap("open-pasted").wait())) == 2


def test_an_older_link_does_not_undo_a_mended_name():
    seats = [{"renamed": 5}]
    mended = altered(
        result("Bne"), {"seats": seats, "line_up": line_up_of(["Bne"])}, players=["Ben"]
    )
    assert hung(pasted(pasted(invited(), mended), result("Bne"))) == ["Ben"]


def test_one_game_has_a_limit_to_its_versions():
    first, *rest = links.read(result("Ana"))["moves"]
    versions = (altered(result("Ana"), moves=[first + " " * n, *rest]) for n in range(25))
    wall = pasted(invited(), " ".join(versions))
    assert ("20 versions of that game" in wall.text, len(wall.saved_moves())) == (True, 20)


def test_the_printed_wall_has_its_greeting():
    wall = at_the_wall("Ana").type("type-greeting", "Hello, class")
    assert "Hello, class" in wall.tap_first("go paper").reloaded().text
    other = finished("Ana", OTHER_CODE, wall.host).tap_first("go party").wait()
    assert "Hello" not in other.type("type-greeting", "Hi").markup
    assert "Hello, class" in invited(CODE, wall.host).markup


def test_a_greeting_that_its_sender_has_emptied_leaves_the_wall():
    sam, wall = finished("Sam"), at_the_wall("Ana")
    greeted, emptied = (
        result_of(sam.tap("keep-picture 0").type("type-greeting", text).tap("close"))
        for text in ("Ho ho", "")
    )
    for link, is_there in ((greeted, True), (emptied, False), (greeted, False)):
        assert ("Ho ho" in "".join(pasted(wall, link).host.items.values())) == is_there
