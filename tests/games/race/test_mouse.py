import re

from tests.player import Sitting

WHOLE = 6, 5, 4, 3, 2, 1


def sheets(sitting):
    return re.findall(r'<button class="mouse.*?</button>', sitting.markup)


def outfits(sitting):
    return {player.name: player.colourway for player in sitting.table.players}


def dressed(sitting, seat):
    sitting.tap(f"keep-picture {seat}")
    for choice in ("blue", "wizard"):
        sitting.tap(next(action for action in sitting.actions() if choice in action))
    return sitting.tap("close")


def test_a_miss_is_shown_on_the_rollers_own_mouse():
    roller, waiting = sheets(Sitting.at("mouse", players=2).roll(3))
    for sign in ('class="thrown"', 'class="glow"', 'data-mood="sad"'):
        assert (sign in roller, sign in waiting) == (True, False)


def test_no_two_mice_start_alike():
    mice = sheets(Sitting.at("mouse", ["roll 6"] * 8 + ["roll 6"], 8))
    furs = {re.search(r'<path d="M90 34[^>]*fill="(#\w+)"', mouse)[1] for mouse in mice}
    assert len(furs) == 8


def test_fur_and_hat_stay_with_their_child():
    sitting = dressed(Sitting().tap("go setup mouse", "add", "start"), 1)
    worn = {"Penguin": "", "Fox": "blue wizard"}
    assert outfits(sitting.reloaded()) == worn
    assert outfits(sitting.play_at_random(0).tap("rematch")) == worn
    assert outfits(Sitting(sitting.host).tap("go setup mouse", "start")) == worn
    assert not any(outfits(Sitting(sitting.host).tap("go setup snowflakes", "start")).values())

    elsewhere = Sitting().open_file(sitting.backup())
    assert outfits(elsewhere.go("setup", "mouse").tap("start")) == worn


def test_only_a_finished_mouse_is_saved_and_hung_in_the_gallery():
    sitting = dressed(Sitting.at("mouse", players=["Ada", "<Bo>"]), 1)
    assert "export png" not in sitting.tap("keep-picture 1").actions()
    sitting.tap("close").roll(*(face for part in WHOLE for face in (1, part)))
    assert "export png" not in sitting.tap("keep-picture 0").actions()

    (frame,) = sitting.go("gallery").starting_with("look")
    saved = sitting.tap(frame, "export svg").host.downloads[-1]
    assert saved.name == "mouse-Bo-blue-wizard.svg"
    assert "<title>&lt;Bo&gt;’s mouse</title>" in saved.content
    assert "#9cc4ee" in saved.content
