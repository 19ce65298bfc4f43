"""Whether many saved games, or one very long one, slow the page down."""

import json
from statistics import median

from playwright.sync_api import Browser, Page

from snowday.store.records import write
from tools.bench import strength
from tools.bench.page import opened

FEW, MANY, LONG_GAME = 10, 1_000, 5_000


def opening_times(browser: Browser, address: str, runs: int) -> dict[str, tuple[float, float]]:
    """Medians with few and with many saves, in milliseconds, taken turn about."""
    tables = [strength.play("snowflakes", {}, ["gentle"], seed)[0] for seed in range(FEW)]
    records = [json.loads(write(table.record)) for table in tables]
    with opened(browser, address) as few, opened(browser, address) as many:
        pages = few, many
        for page, count in zip(pages, (FEW, MANY), strict=True):
            saves = [_save(records[n % FEW], n, is_over=n % 5 < 3) for n in range(count)]
            index = {key: summary for key, _, summary in saves}
            items = {f"snowday:game:{key}": text for key, text, _ in saves}
            page.evaluate(
                "(items) => Object.assign(localStorage, items)",
                items | {"snowday:index": json.dumps(index)},
            )
        samples = [[_visit(page) for page in pages] for _ in range(runs)]
    return {
        screen: (
            median(run[0][screen] for run in samples),
            median(run[1][screen] for run in samples),
        )
        for screen in samples[0][0]
    }


def late_taps(browser: Browser, address: str) -> list[float]:
    record = {
        "format": 1,
        "game": "three-or-more",
        "players": ["Ana", "Ben"],
        "options": {"target": 1000},
        "moves": ["roll 1 2 3 4 5", "stop"] * (LONG_GAME // 2),
        "app": {"id": "long", "seed": "long"},
    }
    with opened(browser, address) as page:
        page.evaluate(
            "(text) => localStorage.setItem('snowday:game:long', text)", json.dumps(record)
        )
        page.goto(f"{address}?game=three-or-more")
        page.wait_for_selector("html[data-ready]")
        times: list[float] = page.evaluate("tapAtRandom(200)")
    return times


def _save(record: dict[str, object], number: int, is_over: bool) -> tuple[str, str, str]:
    moves = record["moves"] if is_over else ["roll 1 2 3"]
    text = json.dumps(record | {"moves": moves, "app": {"id": f"{number:024}", "seed": "s"}})
    return f"{number:024}", text, "snowflakes over 1" if is_over else "snowflakes open 0"


def _visit(page: Page) -> dict[str, float]:
    page.reload()
    page.wait_for_selector("html[data-ready]")
    times = {"the page, to its home screen": page.evaluate("readyAt")}
    times["the gallery"] = page.evaluate(
        "timeTap(document.querySelector('[data-do=\"go gallery\"]'))"
    )
    page.wait_for_timeout(1500)
    times["the home screen again"] = page.evaluate(
        "timeTap(document.querySelector('[data-do=\"go home\"]'))"
    )
    return times
