"""How long a tap takes, and whether memory grows, while a game is played at random."""

from pathlib import Path

from playwright.sync_api import Browser, Page

TAPS = 2_000
BETWEEN_READINGS = 500
PLAYERS = 3

# A second PyScript script shares the first one's interpreter, so it can look inside.
_INSPECTOR = """
import gc, js, pyodide_js
from pyscript.ffi import create_proxy
def read():
    gc.collect()
    return f"{len(gc.get_objects())} {pyodide_js._module.HEAP8.length}"
js.readPython = create_proxy(read)
"""


def measure(
    browser: Browser, address: str, game: str
) -> tuple[list[float], list[dict[str, float]]]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.add_init_script(path=Path(__file__).with_name("taps.js"))
        page.goto(address)
        page.click(f'[data-do="go setup {game}"] >> nth=-1')
        for _ in range(PLAYERS - 1):
            page.click('[data-do="add"]')
        page.click('[data-do="start"]')
        page.evaluate("(source) => runPython(source)", _INSPECTOR)
        times, memory = [], []
        for _ in range(TAPS // BETWEEN_READINGS):
            times += page.evaluate("(count) => tapAtRandom(count)", BETWEEN_READINGS)
            memory.append(_memory(page))
    return times, memory


def _memory(page: Page) -> dict[str, float]:
    objects, wasm = map(int, page.evaluate("readPython()").split())
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        "wasm memory, MB": wasm / 1e6,
        "Python objects, 1,000s": objects / 1e3,
        "JavaScript heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes, 1,000s": devtools.send("Memory.getDOMCounters")["nodes"] / 1e3,
    }
