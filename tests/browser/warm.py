"""A phone that has run Snowday before, since starting Python is most of what a test costs."""

from contextlib import contextmanager
from pathlib import Path

from tests.browser.visitor import ON_A_PHONE, Visitor

#: While this tab holds the compiled wasm, the other tabs of its process share that.
_REMEMBER = """async () => {
    window.wasm = await WebAssembly.compileStreaming(fetch("pyodide/pyodide.asm.wasm"));
    const name = `snowday snapshot ${new URL(".", location)}`;
    const [key] = await (await caches.open(name)).keys();
    const kept = await caches.match(key), bytes = await kept.arrayBuffer();
    window.reset = async () => {
        localStorage.clear();
        const digestOf = (response) => response?.headers.get("digest");
        if (digestOf(await caches.match(key)) === digestOf(kept)) return;
        await (await caches.open(name)).put(key, new Response(bytes, kept));
    };
}"""
#: `os.urandom` is put back, since `fix_dice` replaces it.
_START_THE_APP = """
import os, posix
from snowday.browser.page import BrowserPage
os.urandom = posix.urandom
BrowserPage().start()
"""


class WarmPhone:
    """Its tabs start from its snapshot, in a process that has compiled Pyodide already."""

    def __init__(self, context, address):
        self._context, self._address = context, address
        self._recorder, self._spare_tab = context.new_page(), None
        Visitor(self._recorder, address).open().make_snapshot()
        self._recorder.goto(address + "icon.svg")
        self._recorder.evaluate(_REMEMBER)

    @contextmanager
    def new_tab(self, monkeypatch):
        """Gives a visitor who has nothing stored but the snapshot."""
        with self._visit(monkeypatch, self._context.new_page()) as page:
            yield Visitor(page, self._address)

    @contextmanager
    def used_tab(self, monkeypatch):
        """As `new_tab`, but the first `open` starts a new app in a Python that is running."""
        page, self._spare_tab = self._spare_tab or self._new_spare_tab(), None
        _forbid(monkeypatch, page, ["add_init_script", "route"], "Take off its reuses_tab mark.")
        with self._visit(monkeypatch, page):
            visitor = _Returning(page, self._address)
            yield visitor
            if visitor.stop():
                self._spare_tab = page

    def _new_spare_tab(self):
        self._recorder.evaluate("reset()")  # or it might start in the last test's language
        page = self._context.new_page()
        page.add_init_script(path=Path(__file__).with_name("restart.js"))
        visitor = _Returning(page, self._address)
        Visitor.open(visitor)
        assert visitor.stop(), visitor.errors
        return page

    @contextmanager
    def _visit(self, monkeypatch, page):
        lasting = ["clock", "route", "add_init_script", "set_offline", "grant_permissions"]
        _forbid(monkeypatch, self._context, lasting, "Mark it cold.")
        _forbid(monkeypatch, page, ["clock"], "Mark it cold.")
        self._recorder.evaluate("reset()")
        try:
            yield page
        finally:
            for tab in self._context.pages:
                if tab not in (self._recorder, self._spare_tab):
                    tab.close()


class _Returning(Visitor):
    _has_python = True

    def open(self, query=""):
        if not self._has_python:
            return super().open(query)
        self._has_python = False  # any later visit is a real one
        self.page.evaluate("(url) => history.pushState(null, '', url)", self.address + query)
        self.python("0", _START_THE_APP)
        return self

    def stop(self):
        """Returns whether the tab is fit for another test."""
        # Work that is still under way would draw over the next test's app.
        is_idle, stop = (
            "asyncio.all_tasks() <= {asyncio.current_task()}",
            "import asyncio; js.stopApp()",
        )
        is_fit = self.sees("html[data-ready][lang=en]") and self.python(is_idle, stop)
        for session in self._sessions:  # detaching would not end all that one emulates
            session.send("Emulation.setAutoDarkModeOverride")
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
            session.detach()
        self.page.emulate_media(
            media="null", color_scheme="light", forced_colors="none", reduced_motion="reduce"
        )
        if self.page.viewport_size != ON_A_PHONE["viewport"]:
            self.page.set_viewport_size(ON_A_PHONE["viewport"])
        self.stop_listening()
        return is_fit and not self.errors


def _forbid(monkeypatch, lasting, names, advice):
    def guarded(original):
        def get(one):
            assert one is not lasting, f"That would outlast this test. {advice}"
            return original.__get__(one)

        return property(get)

    for name in names:
        monkeypatch.setattr(type(lasting), name, guarded(getattr(type(lasting), name)))
