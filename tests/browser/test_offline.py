"""The installed app, on a server of its own that can be changed and stopped."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image
from playwright.sync_api import expect

from snowday.games import GAMES
from snowday.site import languages, runtime
from snowday.site.build import build
from snowday.site.serve import Server
from tests.browser.visitor import Visitor, new_phone
from tests.party import CODE

PROJECT = Path(__file__).parents[2]
IS_FILLED_AGAIN = """() => new Promise((done) => {
    navigator.serviceWorker.onmessage = ({data}) => data === "whole" && done(data);
    document.dispatchEvent(new Event("visibilitychange"));
})"""

HAS_READ_THE_WASM = "performance.getEntries().some(({name}) => name.includes('.wasm'))"
BROKEN_WORKERS = "window.Worker = class extends Worker { constructor() { super('missing.js'); } }"


class WatchedServer(Server):
    def __init__(self, site):
        super().__init__(site)
        self.asked, self.connections = [], []

    def process_request(self, request, client_address):
        self.connections.append(request)
        super().process_request(request, client_address)

    def file_at(self, path):
        self.asked.append(path)
        return super().file_at(path)

    def server_close(self):
        for connection in self.connections:
            self.shutdown_request(connection)
        super().server_close()


@pytest.fixture
def context(browser):
    with new_phone(browser) as context:
        yield context


@pytest.fixture(scope="module")
def next_build(site, tmp_path_factory):
    """Only its styles are new, so it takes the Python and the languages that are built already."""

    def copy_archives(_, folder):
        for archive in ("app.bin", "pyodide/python_stdlib.bin"):
            shutil.copy(site / archive, folder / archive)

    def copy_language(_, folder, tag):
        shutil.copytree(site / "words" / tag, folder / "words" / tag)
        shutil.copy(site / f"manifest-{tag}.json", folder)
        script = (site / "words" / tag / "page.js").read_text("utf-8")
        return json.loads(script.removeprefix("language.become(").removesuffix(");"))

    project = tmp_path_factory.mktemp("project")
    for name in (
        "py",
        "words",
        "licences",
        "node_modules",
        "index.html",
        "pyscript.toml",
        "LICENSE",
        "package-lock.json",
    ):
        (project / name).symlink_to(PROJECT / name)
    shutil.copytree(PROJECT / "static", project / "static")
    (project / "static/css/9-next.css").write_text(":root { --edition: 2; }")
    with (
        patch.object(runtime, "_compile", copy_archives),
        patch.object(languages, "install", copy_language),
    ):
        build(project, project / "dist")
    return project / "dist"


def install(context, address):
    visitor = Visitor(context.new_page(), address).open()
    expect(visitor.page.get_by_text("Ready offline")).to_be_visible()
    return visitor


def edition(page):
    return page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--edition')")


def test_it_can_be_installed_and_every_game_works_with_the_server_gone(context, site):
    with WatchedServer(site).running() as address:
        visitor = install(context, address)
        manifest = context.new_cdp_session(visitor.page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert "maskable" in manifest["data"]
        for screenshot in json.loads(manifest["data"])["screenshots"]:
            assert "{}x{}".format(*Image.open(site / screenshot["src"]).size) == screenshot["sizes"]

        visitor.page.evaluate("caches.delete(`snowday ${location.href}`)")
        assert visitor.page.evaluate(IS_FILLED_AGAIN) == "whole"

    visitor.open("index.html?game=farkle&utm_source=gran").press("Roll")
    assert not visitor.page.evaluate(HAS_READ_THE_WASM)  # a worker has read it
    for game in GAMES.values():
        visitor.press(
            "Menu",
            "Leave",
            f"New game of {game.title}" if game.id == "farkle" else f"Play {game.title}",
        )
        visitor.press("Start", "Roll")
    assert len([record for record in visitor.records() if record["moves"]]) == len(GAMES) + 1
    assert visitor.open(f"?party={CODE}").qr_code() == f"{address}?party={CODE}"
    for library in ("qr/decode", "pen/perfect-freehand", "pen/simplify"):
        assert visitor.page.evaluate(f"loadModule('{library}.js').then(Boolean)")
    assert visitor.errors == []

    context.add_init_script(BROKEN_WORKERS)
    expect(visitor.open().page.get_by_text("Ready offline")).to_be_visible()
    assert visitor.page.evaluate(HAS_READ_THE_WASM)  # since no worker could
    visitor.press("Embed in a blog", "Download the site")
    expect(visitor.page.get_by_role("alert")).to_contain_text("needs a connection")
    visitor.press("Close")
    visitor.page.evaluate("caches.delete(`snowday ${location.href}`)")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.page.get_by_text("Ready offline")).to_be_hidden()


def test_an_update_waits_to_be_asked_and_keeps_the_game(context, site, next_build):
    server = WatchedServer(site)
    with server.running() as address:
        visitor = install(context, address)
        page = visitor.page
        page.evaluate(
            "caches.open('the blog').then((cache) => cache.put('post', new Response('')))"
        )
        visitor.open("?game=north-pole&seed=update").press("Roll")
        dice = page.locator(".tray").inner_html()

        server.site, server.asked = next_build, []
        visitor.reload()
        expect(visitor.button("Update")).to_be_visible()
        assert edition(page) == ""
        assert sorted(set(server.asked)) == ["/index.html", "/style.css", "/sw.js"]

        other_tab = Visitor(context.new_page(), address).open("?game=mouse")
        other_tab.page.evaluate("window.isSamePage = true")
        with page.expect_navigation():
            visitor.press("Update")
        visitor.wait_until_ready()
        assert (edition(page), page.locator(".tray").inner_html()) == ("2", dice)
        expect(visitor.button("Update")).to_be_hidden()
        other_tab.press("Dismiss", "Roll")
        assert other_tab.page.evaluate("window.isSamePage")
        assert "the blog" in page.evaluate("caches.keys()")


def test_a_tablet_that_stays_on_hears_of_an_update_once_it_is_all_uploaded(
    context, site, next_build, tmp_path
):
    shutil.copytree(next_build, tmp_path / "half")
    shutil.copy(site / "style.css", tmp_path / "half")
    context.clock.install()
    server = WatchedServer(site)
    with server.running() as address:
        visitor = install(context, address)
        server.site = tmp_path / "half"
        outcome = visitor.page.evaluate(
            """async () => {
                const worker = (await (await navigator.serviceWorker.ready).update()).installing;
                return new Promise((done) => (worker.onstatechange = () => done(worker.state)));
            }"""
        )
        assert outcome == "redundant"
        assert not visitor.open().sees("[role=alert], [data-do=update]")

        server.site = next_build
        context.clock.fast_forward("01:00:01")
        expect(visitor.page.get_by_label("Notice")).to_contain_text("A new Snowday is ready")


def test_an_install_under_a_sub_path_keeps_the_id_that_it_had_with_none(context, address):
    page = context.new_page()
    page.route("**/*.wasm*", lambda route: None)
    page.goto(address)
    assert context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]["id"] == address


@pytest.mark.reuses_tab
def test_an_iphone_is_given_the_steps(visitor):
    visitor.page.evaluate("pretend(navigator, {userAgent: 'iPhone'})")
    visitor.open().press("Install the app")
    for words in ("tap ••• first", "View More"):  # where iOS 26 hides the other two
        expect(visitor.page.get_by_role("dialog")).to_contain_text(words)
    for words in ("Add to Home Screen", "once while you are online", "does not share Safari’s"):
        expect(visitor.page.get_by_role("dialog")).to_contain_text(words)
