"""What is promised of saving, and what a host's own frame offers."""

import re

import pytest

from snowday.app import stills
from snowday.app.memory_host import MemoryHost
from snowday.games import GAMES
from tests.player import Sitting


def on_a_device(**facts):
    host = MemoryHost()
    vars(host.device).update(facts)
    return Sitting(host)


def test_safari_is_warned_of_once_there_is_a_finished_game():
    sitting = on_a_device(is_safari=True, is_apple=True).go("table", "mouse").tap("roll")
    assert not sitting.page.notice
    assert "Safari erases your games" in sitting.play_at_random(0).page.notice
    assert "erases" in sitting.tap("menu", "close").page.notice  # not lost to one tap too many
    assert "erases" not in sitting.tap("install").text
    sitting.tap("back-up")
    assert "Restore a backup" in sitting.text
    installed = on_a_device(is_safari=True, is_installed=True)
    installed.open_file(sitting.host.downloads[-1].content.encode()).wait()
    assert installed.saved_moves() == sitting.saved_moves()
    assert "erases" not in installed.tap("close").text
    assert not sitting.reloaded().go("table", "mouse").play_at_random(0).page.notice


def test_an_embed_in_safari_promises_nothing():
    sitting = on_a_device(is_safari=True, is_embedded=True, is_in_another_site=True)
    sitting.go("table", "mouse").tap("roll", "menu")
    assert "saved" not in sitting.text
    assert "own-tab" in sitting.tap("more").actions()
    assert "days" not in sitting.tap(*sitting.starting_with("delete")).text


def test_firefox_is_asked_to_keep_storage_only_with_a_backup():
    sitting = on_a_device(asks_about_storage=True).go("table", "mouse").tap("roll")
    assert not sitting.host.was_asked_to_keep
    assert sitting.go("home").tap("back-up").host.was_asked_to_keep


def test_a_hosts_own_frame_holds_the_whole_app():
    saved_picture, alone = (set(on_a_device(has_a_parent=it).actions()) for it in (True, False))
    assert (saved_picture - alone, alone - saved_picture) == ({"own-tab"}, {"install"})
    sitting = on_a_device(has_a_parent=True).go("paper", "mouse").tap("print")
    assert ("print", "") in sitting.host.requests


@pytest.mark.parametrize("game", GAMES)
def test_the_button_that_rolls_is_marked_and_no_other(game):
    sitting = Sitting().go("table", game)
    marked = re.findall(r'<button [^>]*data-do="([^"]*)"[^>]* data-roll', sitting.markup)
    assert marked == ["roll"]
    assert ("data-roll" in sitting.tap("roll").markup) == ("roll" in sitting.actions())


def test_a_still_names_only_the_addresses_that_open_its_save():
    sitting = Sitting().go("table", "snowflakes").tap("roll")
    older = sitting.key
    table, home = stills.to_keep(sitting.go("home").tap("daily", "roll").app)
    day = {"game": "snowflakes", "seed": sitting.host.date}
    assert table.addresses == [{"game": "snowflakes"}, day, {"game": "snowflakes", "daily": "1"}]
    assert home.addresses == [{}]
    assert stills.to_keep(sitting.go("table", "snowflakes", older).app)[0].addresses == []
    assert not stills.matches(table, sitting.app)


def test_inside_an_app_a_backup_says_that_it_was_not_saved_and_its_text_restores():
    sitting = on_a_device(is_in_an_app=True, is_safari=True).go("table", "mouse").play_at_random(0)
    assert not sitting.page.notice  # Safari's week does not apply
    assert "install" not in sitting.go("home").actions()
    assert "Nothing was saved" in sitting.tap("back-up").text
    assert not sitting.host.downloads
    elsewhere = Sitting().paste(sitting.tap("copy-text").host.requests[-1][1]).wait()
    assert elsewhere.saved_moves() == sitting.saved_moves()


def test_inside_an_app_printing_offers_the_same_page_in_the_real_browser():
    sitting = on_a_device(is_in_an_app=True).go("paper", "mouse")
    assert "cannot print" in sitting.tap("print").text
    assert sitting.tap("own-tab").host.requests == [
        ("browser", "https://example.org/snowday/?game=mouse&print=1")
    ]


@pytest.mark.parametrize("is_apple", [True, False])
def test_only_an_apple_device_is_told_of_silent_mode(is_apple):
    sitting = on_a_device(is_apple=is_apple).go("table", "mouse").tap("toggle sound")
    assert ("silent mode" in sitting.text) == is_apple
    assert "silent mode" not in sitting.tap("roll").text


def test_a_blogger_is_given_the_poster_of_one_game():
    snippet = Sitting().copied("embed")
    assert 'href="https://example.org/snowday/?game=snowflakes&amp;slot=' in snippet
    assert "iframe" not in snippet


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("http://127.0.0.1:8000/", "cannot reach"),
        ("http://192.168.1.4:8000/", "cannot reach"),
        ("http://laptop.local/", "cannot reach"),
        ("https://html-classic.itch.zone/html/1/index.html", "itch.io does not"),
    ],
)
def test_no_snippet_names_an_address_that_readers_cannot_use(address, why):
    sitting = on_a_device(address=address).tap("embed")
    mistakes = {"": why, address: why, "m": "no web", "my site": "no web", "a.b/" * 51: "200"}
    for typed, mistake in (*mistakes.items(), ("github.com/me/snowday", "page about your site")):
        assert mistake in sitting.type("type-address", typed).text
        assert "copy" not in sitting.actions()


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" Me.GitHub.io/Snowday ", "https://me.github.io/Snowday/"),
        ("https://snow.netlify.app/holiday-post.html", "https://snow.netlify.app/"),
        ("https://snow.netlify.app", "https://snow.netlify.app/"),
        ("http://example.org/a/index.html?game=mouse#x", "http://example.org/a/"),
    ],
)
def test_a_typed_address_goes_into_the_snippet(typed, site):
    sitting = on_a_device(address="http://localhost/").tap("embed").type("type-address", typed)
    assert f'src="{site}embed.js"' in sitting.copied()
