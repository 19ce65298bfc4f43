"""A browser that asks for another language."""

import re
from contextlib import contextmanager
from functools import cache

import pytest
from playwright.sync_api import expect

import snowday
from snowday.site.serve import Server
from tests.browser.test_table import SPEECH
from tests.browser.visitor import Visitor, new_phone
from tests.limits import bounded
from tests.player import Sitting, json_of
from tools.words import PROJECT, read

DENIED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
})"""


@cache
def catalogue(language):
    return read(PROJECT / f"words/{language}.po")


def said(language, message):
    return catalogue(language)[message].string


@contextmanager
def visiting(browser, address, locale, workers="block"):
    with new_phone(browser, locale=locale, service_workers=workers) as context:
        visitor = Visitor(context.new_page(), address)
        yield visitor
        assert visitor.expects_errors or visitor.errors == []


def switch(visitor, name):
    visitor.send("choose-language")
    with visitor.page.expect_navigation(wait_until="domcontentloaded"):
        visitor.press(name)
    visitor.wait_until_ready()


def language_of(page):
    return page.locator("html").get_attribute("lang")


def dice_of(visitor):
    """What is on the table, without its words."""
    return visitor.page.locator(":is(.tray, .loose, .felt) [data-do]").evaluate_all(
        "(all) => all.map((one) => [one.dataset.do, one.ariaPressed])"
    )


def test_the_address_comes_first_then_the_last_choice_then_the_browsers_list(visitor):
    page, visitor.expects_errors = visitor.page, True
    page.route("**/boot.js*", lambda route: route.abort())  # the choice is made before Python
    page.add_init_script(
        """const asked = new URLSearchParams(location.search);
        Object.defineProperty(navigator, "languages", {value: asked.get("list").split(",")});
        localStorage.setItem("snowday-language", asked.get("chosen") ?? "");"""
    )
    for query, language in {
        "list=es-MX,en": "es",
        "list=nl,de-AT,en": "de",
        "list=en-GB,es": "en",
        "list=pt-PT": "pt-BR",
        "list=nl": "en",
        "list=es&chosen=pl": "pl",
        "list=es&chosen=pl&lang=ja": "ja",
        "list=es&lang=en": "en",
        "list=es&lang=PT_br).": "pt-BR",
        "list=fr-CA&lang=xx": "fr",
        "list=nl&lang=constructor&chosen=%22": "en",
    }.items():
        page.goto(f"{visitor.address}?{query}")
        assert language_of(page) == language, query
        motto = "Dice games for the whole family"
        expect(
            page.get_by_text(motto if language == "en" else said(language, motto))
        ).to_be_visible()


def test_a_failure_is_told_in_the_browsers_language(browser, address):
    with visiting(browser, address, "de") as visitor:
        visitor.expects_errors = True
        visitor.page.route("**/catalogue.bin*", lambda route: route.fulfill(status=404))
        visitor.page.goto(address)
        alert = visitor.page.get_by_role("alert")
        expect(alert).to_contain_text(said("de", "Snowday could not start."))
        expect(alert).to_contain_text("catalogue.bin")
        expect(visitor.button(said("de", "Reload"))).to_be_visible()


def test_a_mexican_grandparent_plays_and_hears_a_link_in_spanish_alone(browser, address):
    in_english = Sitting.at("mouse", players=["Ana"], seed="abuela").tap("roll")
    with visiting(browser, address, "es-MX") as visitor:
        page = visitor.page
        page.add_init_script(
            "window.pretend = Object.assign;"
            + SPEECH
            + """voices = ["en-US", "es-ES", "es_MX"].map((lang) => (
                {name: lang, voiceURI: "", lang, localService: true, default: lang === "en-US"}))"""
        )
        visitor.open().load(json_of(in_english.table))
        assert set(re.findall(r"/words/([\w-]+)/", " ".join(visitor.requests))) == {"es"}
        visitor.press(said("es", "Sound"))
        (words,) = page.evaluate("queue")
        assert words["voice"]["name"] == "es_MX"
        assert page.locator(".prompt").inner_text() in words["text"]
        for _ in bounded():
            if not visitor.sees("[data-roll]"):
                break
            expect(page.locator("[data-roll]")).to_have_text(said("es", "Roll"))
            visitor.tap_main()
        (record,) = visitor.records()
        assert snowday.replay(record).over
        assert record["moves"] == json_of(in_english.play_at_random(0).table)["moves"]

        visitor.go("calendar")
        expect(page.locator(".month small").first).to_have_text("dom")
        visitor.go("home")
        page.evaluate("delete Intl.Locale.prototype.getWeekInfo")  # as in older browsers
        visitor.go("calendar")
        expect(page.locator(".month small").first).to_have_text("dom")
        visitor.go("table", "snowflakes", "2025-03-01")
        expect(page.locator(".ribbon")).to_contain_text("1 de marzo de 2025")
        lists = visitor.python(
            "names_of([Player(n, '', '') for n in ('Ana', 'Eva', 'Inés')])",
            "from snowday.draw.players import Player, names_of",
        )
        assert re.sub("<.*?>", "", lists) == "Ana, Eva e Inés"


@pytest.mark.parametrize("can_save", [True, False])
def test_a_change_in_mid_game_keeps_the_game_and_its_half_made_choice(visitor, can_save):
    page = visitor.page
    if not can_save:
        page.add_init_script(DENIED)
    visitor.open("?game=three-or-more&seed=snow").press("Roll")
    visitor.send("tap-die 4")
    before = dice_of(visitor)
    visitor.send("menu", "more")
    switch(visitor, "Deutsch")
    assert (language_of(page), dice_of(visitor)) == ("de", before)
    assert ("lang=de" in page.url) != can_save
    visitor.go("setup", "farkle")
    visitor.send("fold")
    for typed in ("1.000", "1 000", "１０００"):  # noqa: RUF001
        page.locator('[data-field^="type-number target"]').fill(typed)
        assert not visitor.sees(".wrong")
    visitor.send("start")
    expect(page.locator(".bar")).to_contain_text("1.000")
    if can_save:
        assert language_of(visitor.open().page) == "de"


def test_a_change_in_an_embed_of_the_day_keeps_the_place(visitor):
    visitor.open("?game=snowflakes&daily=1&embed=1&slot=a&lang=en").send("menu")
    visitor.press("New game", "Start", "Roll")
    before = dice_of(visitor)
    visitor.send("menu", "more")
    switch(visitor, "Polski")
    assert dice_of(visitor) == before != []


def test_going_back_keeps_the_language_that_the_address_was_changed_to(visitor):
    visitor.open("?lang=en").press("Play Mouse", "Start")
    visitor.send("menu", "more")
    switch(visitor, "Polski")
    visitor.page.go_back()
    visitor.page.wait_for_url(lambda url: "game=" not in url and "lang=pl" in url)


def test_every_language_works_offline_and_a_snapshot_keeps_to_its_own(browser, site):
    with Server(site).running() as address, visiting(browser, address, "pl", "allow") as visitor:
        page = visitor.open().page
        visitor.wait_for_snapshot()
        page.context.route("**/*", lambda route: route.abort())
        page.context.set_offline(True)
        visitor.open("?game=farkle")
        assert visitor.is_from_snapshot()
        expect(page.locator("[data-roll]")).to_have_text(said("pl", "Roll"))
        expect(page.locator(".bar")).to_contain_text("10 000")
        visitor.send("menu", "more")
        switch(visitor, "日本語")
        expect(page.locator("[data-roll]")).to_have_text(said("ja", "Roll"))
        assert page.evaluate(
            "document.fonts.load('1em SnowdayLetters', 'あ').then((f) => f.length)"
        )
