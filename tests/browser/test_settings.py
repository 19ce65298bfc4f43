"""Other people's colours, keyboards and apps, and the notices that all of them get."""

import io
from base64 import b64decode
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from snowday.store import links
from tests.player import Sitting, json_of, new_table

COVERED = """() => {
    const notice = document.querySelector(".notice").getBoundingClientRect();
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("button:not(.notice *), input")].filter((control) => {
        const box = control.getBoundingClientRect();
        return box.top < notice.bottom && box.bottom > notice.top;
    }).length;
}"""
ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.mark.parametrize("setting", ["forced colours", "automatic dark mode"])
@pytest.mark.reuses_tab
def test_a_qr_code_can_be_read_whatever_the_colours(visitor, setting):
    page = visitor.open().page
    visitor.press("Play together", "Start a party")
    link = visitor.qr_code()
    if setting == "forced colours":
        page.emulate_media(forced_colors="active", color_scheme="dark")
    else:
        page.emulate_media(color_scheme="light")
        devtools = visitor.devtools()
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert visitor.qr_code() == link
    box = page.locator(".qr").bounding_box()
    assert min(visitor.screenshot().getpixel((box["x"] + 8, box["y"] + 8))) > 240


@pytest.mark.reuses_tab
def test_the_shortcuts_work_on_russian_french_and_dvorak_keyboards(visitor):
    page = visitor.open().page

    def press(*keys):
        for key, code in keys:
            page.locator("body").dispatch_event("keydown", {"key": key, "code": code})

    visitor.go("table", "north-pole", "keys")
    press(("p", "KeyR"))
    assert not visitor.records()
    press(("к", "KeyR"))
    assert len(visitor.records()[0]["moves"]) == 1
    visitor.load(json_of(new_table("farkle", (), 2, {"pad": True})))
    press(("&", "Digit1"), ("é", "Digit2"), ("\u0665", "Digit5"), ("0", "Numpad0"))
    expect(page.locator(".sum")).to_have_text("1,250")
    press(("?", "Digit7"))
    expect(page.get_by_role("dialog")).to_contain_text("Keyboard")


@pytest.mark.parametrize(("query", "pull"), [("", "contain"), ("&embed=1", "auto")])
def test_a_pull_reloads_no_table_and_only_an_embed_begins_with_the_goal(visitor, query, pull):
    page = visitor.open(f"?game=north-pole{query}").page
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", pull)
    expect(page.get_by_text("race your sleigh to 100")).to_be_visible(visible=bool(query))
    expect(page.locator(".prompt")).to_contain_text("roll")
    visitor.press("Roll")
    expect(page.locator(".goal")).to_have_count(0)


@pytest.mark.cold
def test_a_notice_covers_no_control_and_good_news_goes_by_itself(visitor):
    page = visitor.page
    page.clock.install()
    sitting = Sitting.at("mouse", seed="s").tap("roll")
    older = json_of(sitting.table)
    visitor.open().load(json_of(sitting.tap("roll").table))
    visitor.load(older)
    expect(page.get_by_label("Notice")).to_contain_text("earlier in this game")
    for size in visitor.at_sizes():
        assert page.evaluate(COVERED) == 0, size
        expect(visitor.button("Roll")).to_be_in_viewport(ratio=1)
    visitor.press("Menu", "Share", "Copy")
    expect(page.get_by_label("Notice")).to_have_text("Copied!")
    assert page.evaluate(COVERED) == 0
    page.clock.fast_forward(5_000)
    expect(page.get_by_label("Notice")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize(
    ("agent", "way_out"),
    [
        (f"{ANDROID} [FBAV/480.0]", "intent://{rest}#Intent;scheme=http;end"),
        (f"{IPHONE} [FBAN/FBIOS]", "x-safari-http://{rest}"),
        (f"{IPHONE} Instagram 445.0", "instagram://extbrowser/?url={quoted}"),
        (f"{ANDROID} MicroMessenger/8.0", None),
    ],
    ids=["Facebook on Android", "Facebook on iOS", "Instagram", "WeChat"],
)
@pytest.mark.reuses_tab
def test_inside_an_app_a_picture_is_there_to_hold_and_the_game_can_leave(visitor, agent, way_out):
    game, asked = json_of(Sitting.at("mouse", seed="s").finish(0).table), []
    visitor.expects_errors = True  # this browser has no app to follow such an address
    visitor.page.evaluate("(userAgent) => pretend(navigator, {userAgent})", agent)
    page = visitor.open().load(game)
    devtools = visitor.devtools()
    devtools.send("Page.enable")
    devtools.on("Page.frameRequestedNavigation", lambda event: asked.append(event["url"]))
    visitor.go("gallery")
    visitor.tap(page.locator(".entry"))
    visitor.press("Send")
    source = page.get_by_role("img", name="Your picture").get_attribute("src")
    picture = Image.open(io.BytesIO(b64decode(source.removeprefix("data:image/png;base64,"))))
    assert picture.width > 1000

    visitor.send("own-tab")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert links.read(link)["moves"] == game["moves"]
    assert page.url == link  # which the app's own menu opens
    expected = (
        [way_out.format(rest=link.removeprefix("http://"), quoted=quote(link, safe=""))]
        if way_out
        else []
    )
    assert asked == expected
    visitor.send("close")
    expect(page).to_have_url(visitor.address)
    visitor.requests.clear()  # of which the last was that address


@pytest.mark.reuses_tab
def test_automatic_dark_mode_leaves_the_main_buttons_words_legible(visitor):
    page = visitor.open("?game=north-pole").page
    visitor.devtools().send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    box = page.locator(".dock .main").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    label = visitor.screenshot().crop((x - 40, y - 10, x + 40, y + 10))
    darkest, lightest = label.convert("L").getextrema()
    assert lightest - darkest > 120
