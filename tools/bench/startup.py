"""Time to a Python that handles input, for Snowday and for a stock PyScript hello-world."""

import shutil
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser

from snowday.site.serve import Server

STAGES = (
    "page and PyScript's JavaScript",
    "Pyodide: wasm and Python's start",
    "PyScript's files and hooks",
    "PyScript's package, and the app",
)

_STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>"""

_STOPWATCH = """
window.marks = {};
const mark = (name) => (marks[name] ??= performance.now());
addEventListener("py:progress", (event) => mark(event.detail));
addEventListener("py:ready", () => mark("script"), true);
new MutationObserver(() => mark("ready"))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
"""


class Start(NamedTuple):
    ready: float
    stages: dict[str, float]
    megabytes: float


def compare(browser: Browser, address: str, runs: int) -> tuple[list[Start], list[Start]]:
    with TemporaryDirectory() as folder:
        stock = Path(folder)
        shutil.copytree("node_modules/pyodide", stock / "pyodide")
        shutil.copytree("node_modules/@pyscript/core/dist", stock / "pyscript")
        (stock / "index.html").write_text(_STOCK_PAGE)
        with Server(stock, csp=None).running() as stock_address:
            pairs = [
                (start(browser, address), start(browser, stock_address)) for _ in range(runs + 1)
            ]
    del pairs[0]  # it paid for the servers' gzip
    return [ours for ours, _ in pairs], [theirs for _, theirs in pairs]


def start(browser: Browser, address: str) -> Start:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.wait_for_timeout(1500)  # opening a window keeps the browser itself busy for a while
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        marks = page.evaluate("marks")
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    names = ("Loading interpreter", "Loaded interpreter", "script", "ready")
    lengths = [end - start for start, end in pairwise([0, *(marks[name] for name in names)])]
    return Start(marks["ready"], dict(zip(STAGES, lengths, strict=True)), sum(sizes) / 1e6)
