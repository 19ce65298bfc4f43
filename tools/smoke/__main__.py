"""Runs the checks in each browser, and leaves their screenshots side by side."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from snowday import replay
from snowday.draw.markup import h
from snowday.games import GAMES
from snowday.site.serve import Server
from tools.controls import WAYS_ON
from tools.smoke.engines import ENGINES, program
from tools.smoke.visit import Visit

_FOLDER = Path(".cache/smoke").absolute()
_MOST_TAPS, _TAPS_BEFORE_A_PHOTOGRAPH = 1_500, 7
_GREETING = "Warm wishes to Grandma"
_HAS_SNAPSHOT = """caches.keys().then(async (names) => {
    const name = names.find((name) => name.includes("snapshot"));
    return Boolean(name && (await (await caches.open(name)).keys()).length);
})"""


def require(is_true: object, fault: str) -> None:
    if not is_true:
        raise AssertionError(fault)


def start_from_a_snapshot(visit: Visit, _: Path) -> None:
    visit.open()
    visit.photograph("home")
    visit.wait_for(_HAS_SNAPSHOT)
    visit.open()
    marks = visit.run("performance.getEntriesByName('snowday-snapshot').length")
    require(marks, "it did not start from its snapshot")


def draw_by_hand(visit: Visit, _: Path) -> None:
    visit.open("?game=mouse&seed=ink")
    visit.press("menu", "go setup", "add", "start")
    while not visit.sees(".drawing-area"):
        visit.tap(*WAYS_ON)
    visit.draw((60, 0), (0, 60), (-60, 0))
    visit.photograph("drawing")
    require("ink" in str(visit.games()), "a stroke left no line on the mouse")
    visit.forget_everything()


def play_each_game(visit: Visit, _: Path) -> None:
    for game in GAMES:
        visit.open(f"?game={game}&seed=snow")
        for taps in range(_MOST_TAPS):
            if taps == _TAPS_BEFORE_A_PHOTOGRAPH:
                visit.photograph(game)
            if visit.sees(".ended"):
                break
            visit.tap(*WAYS_ON)
        visit.photograph(f"{game}-end")
    ended = [record["game"] for record in visit.games().values() if replay(record).over]
    require(sorted(ended) == sorted(GAMES), f"only these came to their end: {ended}")


def export_a_picture(visit: Visit, folder: Path) -> None:
    visit.open()
    visit.press("go gallery")
    visit.tap(".entry")
    visit.find(".field input").send_keys(_GREETING)
    visit.photograph("keeping")
    (file := folder / "export.png").write_bytes(visit.download("send-picture"))
    command = [program("tesseract"), str(file), "-", "--psm", "11"]
    read = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    require(_GREETING in read, f"the picture reads {read!r}")


def open_a_link(visit: Visit, _: Path) -> None:
    visit.open("?game=north-pole&seed=link")
    visit.press("roll", "menu", "share")
    link, sent = visit.find(".to-copy").get_attribute("value"), visit.games()
    visit.photograph("sharing")
    visit.forget_everything()
    visit.open(str(link))
    ((key, game),) = visit.games().items()
    require(game["moves"] == sent[key]["moves"], "the link opened another game")


def back_up_and_restore(visit: Visit, folder: Path) -> None:
    visit.open()
    before = {key: game["moves"] for key, game in visit.games().items()}
    (file := folder / "backup.json").write_bytes(visit.download("back-up"))
    visit.forget_everything()
    visit.open()
    visit.press("restore")
    visit.find("input[type=file]").send_keys(str(file))
    visit.find('footer [data-do="close"]')
    after = {key: game["moves"] for key, game in visit.games().items()}
    require(after == before != {}, "the restored games differ")


def keep_score_with_large_text(visit: Visit, _: Path) -> None:
    visit.open()
    visit.run("document.documentElement.style.fontSize = '40px'")
    visit.find("html[data-large]")
    visit.press("keep-score", "add", "start", "tap-chip 500", "tap-bank", "tap-chip 50")
    visit.photograph("large-text")
    require(visit.run("document.documentElement.scrollWidth <= innerWidth"), "it scrolls sideways")
    visit.open()  # which reports any fault of the last page


#: In this order, since the picture and the backup are of the games that have been played.
_CHECKS = (
    *(start_from_a_snapshot, draw_by_hand, play_each_game, export_a_picture),
    *(back_up_and_restore, open_a_link, keep_score_with_large_text),
)


def check(engine: str, address: str) -> None:
    folder = _FOLDER / engine
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with ENGINES[engine]() as browser:
        print(engine, browser.capabilities["browserVersion"], flush=True)
        visit = Visit(browser, address, folder)
        for one in _CHECKS:
            try:
                one(visit, folder)
            except Exception:
                visit.photograph("failure")
                raise
            print("  ok:", one.__name__.replace("_", " "), flush=True)


def write_comparison() -> Path:
    names = sorted({file.name for file in _FOLDER.glob("*/*.png")})
    rows = [[h("img", src=f"{e}/{name}", width=400, alt=e) for e in ENGINES] for name in names]
    page = _FOLDER / "index.html"
    page.write_text(h("body", h("h1", ", ".join(ENGINES)), [h("p", row) for row in rows]), "utf-8")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh smoke")
    parser.add_argument("--only", choices=ENGINES, action="append")
    engines = parser.parse_args().only or ENGINES
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):  # WebKitGTK has no headless mode
        screen = [program("xvfb-run"), "-a", "-s", "-screen 0 1280x1024x24"]
        again = [program("dbus-run-session"), sys.executable, "-m", "tools.smoke", *sys.argv[1:]]
        sys.exit(subprocess.call([*screen, *again]))
    os.environ["SE_OFFLINE"] = "true"
    with Server(Path("dist")).running() as address:
        for engine in engines:
            check(engine, address)
    print("The screenshots are side by side in", write_comparison())


if __name__ == "__main__":
    main()
