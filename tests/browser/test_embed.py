"""Through the example post, served from another site than the game."""

import re
import struct
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from snowday.app.parts import snippets
from snowday.site.serve import Server
from tests.browser.visitor import new_phone
from tests.player import Sitting


@pytest.fixture
def publish(site, address, tmp_path):
    """Gives the address of the example post, after a change to its HTML."""
    with Server(tmp_path, csp=None).running() as blog:

        def published(change=lambda html: html):
            html = (site / "holiday-post.html").read_text("utf-8").replace('"./', f'"{address}')
            (tmp_path / "index.html").write_text(change(html), "utf-8")
            return blog.replace("127.0.0.1", "localhost")

        yield published


@pytest.fixture
def reader(browser):
    with new_phone(browser) as context:
        yield context.new_page()


def game_in(page, place=0):
    frame = page.locator("iframe").nth(place)
    frame.scroll_into_view_if_needed()
    frame.content_frame.locator("html[data-ready]").wait_for(timeout=60_000)
    return frame.content_frame


def press(game, *names):
    for name in names:
        game.get_by_role("button", name=name).last.click()


def test_a_reader_who_never_plays_pays_for_a_poster_alone(reader, publish, site):
    asked = []
    reader.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    reader.goto(publish(lambda html: re.sub("<iframe.*</iframe>", "", html)))
    reader.get_by_role("img", name="Play Snowday").scroll_into_view_if_needed()
    expect(reader.get_by_role("img", name="Play Snowday")).to_have_js_property("naturalWidth", 800)
    assert set(asked) - {"", "icon.svg"} == {"embed.js", "mouse.webp", "snowday.webp"}
    heaviest = max(file.stat().st_size for file in site.glob("posters/**/*.webp"))
    assert heaviest + (site / "embed.js").stat().st_size < 30_000


def test_a_poster_is_in_the_language_of_its_link_or_else_of_its_reader(browser, publish):
    post = publish(
        lambda html: re.sub("<iframe.*</iframe>", "", html).replace("=mouse", "=mouse&lang=ja")
    )
    with browser.new_context(locale="es-MX") as context:
        (reader := context.new_page()).goto(post)
        posters = reader.locator("a.snowday img")
        for poster, name in zip(posters.all(), ("ja/mouse", "es/snowday"), strict=True):
            poster.scroll_into_view_if_needed()
            expect(poster).to_have_js_property("naturalWidth", 800)
            assert poster.get_attribute("src").endswith(f"/posters/{name}.webp")


def test_an_embed_takes_nothing_from_the_post_and_fits_its_height(reader, publish):
    reader.goto(publish())
    entries = reader.evaluate("history.length")
    reader.frame_locator("iframe").locator("html[data-ready]").wait_for(timeout=60_000)
    assert reader.evaluate("[document.activeElement.tagName, scrollY]") == ["BODY", 0]

    reader.get_by_role("link", name="Play Snowday").click()
    game, frame = game_in(reader, 1), reader.locator("iframe").nth(1)
    press(game, "Play Flutter By")
    expect(frame).to_have_attribute("height", re.compile(r"^\d{4}$"))
    assert game.locator("html").evaluate("(page) => page.scrollHeight - innerHeight") <= 1
    press(game, "Start", "Roll")
    expect(frame).to_have_attribute("height", "640")
    assert reader.evaluate("history.length") == entries


def on_the_same_site(publish, *snippets):
    """There, since the browser may deny storage to another."""
    return publish(lambda _: "".join(snippets)).replace("localhost", "127.0.0.1")


def is_begun(game):
    return game.get_by_role("button", name="Add players").count() == 0


def test_saves_go_by_game_seed_and_slot_whatever_stands_before_them(reader, publish, address):
    own, other = (snippets.plain(address, "flutter-by", slot) for slot in ("", "other"))
    reader.goto(on_the_same_site(publish, own))
    press(game_in(reader), "Roll")
    dice = game_in(reader).locator(".hand").aria_snapshot()
    reader.goto(on_the_same_site(publish, "<iframe></iframe>", own, other) + "?front-page")
    assert game_in(reader, 1).locator(".hand").aria_snapshot() == dice
    assert not is_begun(game_in(reader, 2))


def test_what_an_earlier_release_kept_by_its_place_is_found(reader, publish, address):
    post = snippets.with_poster(address, "mouse", "new"), snippets.plain(address, "mouse", "")
    reader.goto(address + "icon.svg")
    for place, rolls in (("/ 0", 1), ("3", 2)):
        prefix = f"snowday-embed:{sha256(f'mouse  {place}'.encode()).hexdigest()[:12]}:"
        items = Sitting.at("mouse", ["roll 6", "roll 1"][:rolls], seed="s").host.items
        stored = {prefix + key: text for key, text in items.items()}
        reader.evaluate("(items) => { Object.assign(localStorage, items) }", stored)
    reader.goto(on_the_same_site(publish, *post))
    expect(game_in(reader).get_by_label("It has: body, tail")).to_be_attached()
    reader.get_by_role("link").click()
    expect(game_in(reader).get_by_label(re.compile(r"It has: body$"))).to_be_attached()


def test_in_a_tall_embed_news_is_in_view_and_printing_gets_a_tab(reader, publish, address):
    tall = str(snippets.plain(address, "mouse", "tall")).replace('height="640"', 'height="2400"')
    reader.goto(publish(lambda _: tall.replace("game=mouse", "game=mouse&amp;print=2")))
    game = game_in(reader)
    reader.evaluate("scrollTo(0, 900)")
    game.get_by_role("button", name="Print").dispatch_event("click")
    expect(game.get_by_label("Notice")).to_be_in_viewport(ratio=1)
    with reader.context.expect_page() as opened:
        press(game, "Open in its own tab")
    expect(opened.value.locator(".proof")).to_contain_text("Mouse: how to play")

    press(game, "Home", "Play Mouse", "Start")
    reader.evaluate("scrollTo(0, 0)")
    press(game, "Menu")
    expect(game.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert reader.evaluate("scrollY") == 0


def test_in_a_sandbox_it_plays_and_no_button_is_dead(reader, publish):
    reader.goto(publish(lambda html: html.replace("<iframe", '<iframe sandbox="allow-scripts"')))
    game = game_in(reader)
    expect(game.get_by_text("cannot save here")).to_be_visible()
    press(game, "Roll", "Menu", "Share", "Copy")
    expect(game.get_by_role("dialog").get_by_role("status")).to_contain_text(
        re.compile("Copied|Select")
    )
    press(game, "Dismiss", "Save it as a file")
    expect(game.get_by_text("does not let Snowday save files")).to_be_visible()
    game.get_by_role("dialog").get_by_role("button", name="Open in its own tab").click()
    link = game.get_by_role("textbox", name="Link").input_value()
    expect(game.get_by_role("alert")).to_have_count(0)

    reader.goto(link)
    expect(reader.locator(".die-button")).to_have_count(3)


def test_with_third_party_storage_blocked_it_offers_its_own_tab(reader, publish):
    reader.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
            const get = () => { throw new DOMException("Access is denied", "SecurityError") };
            if (parent !== window) Object.defineProperty(window, name, {get, configurable: true});
        }"""
    )
    reader.goto(publish())
    game = game_in(reader)
    press(game, "Roll")
    with reader.context.expect_page() as opened:
        press(game, "Open in its own tab")
    expect(opened.value.locator(".die-button")).to_have_count(3)


@pytest.mark.reuses_tab
def test_the_embed_dialog_gives_snippets_a_preview_a_poster_and_the_site(visitor):
    page = visitor.open().page
    visitor.press("Embed in a blog")
    expect(page.get_by_role("dialog")).to_contain_text("must be hosted first")
    page.get_by_label("paste its address").press_sequentially("example.org/games")
    page.get_by_label("Game to embed").select_option("farkle")
    visitor.press("Plain")
    expect(page.get_by_label("Snippet")).to_have_value(re.compile("iframe.*game=farkle"))
    snippet = page.get_by_label("Snippet").input_value()
    assert snippet == snippets.plain(
        "https://example.org/games/", "farkle", re.search(r"slot=(\w+)", snippet)[1]
    )
    expect(game_in(page).get_by_role("button", name="Roll")).to_be_visible()
    assert struct.unpack(">II", visitor.download("Poster PNG")[1][16:24]) == (1200, 630)
    assert visitor.download("Download the site")[1][:2] == b"PK"
    assert page.locator('meta[property="og:image"]').get_attribute("content").endswith(".jpg")
