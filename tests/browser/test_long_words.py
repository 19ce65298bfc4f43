"""The screens in the pseudo-language, whose words are 40% longer."""

from pathlib import Path

from playwright.sync_api import expect

from tests import pseudo
from tests.browser.test_everyone import every_screen
from tools.words import TEMPLATE

SIZES = (320, 568), (667, 320)
OUT_OF_PLACE = Path(__file__).with_name("out_of_place.js").read_text("utf-8")


def speak_pseudo(page, site):
    """Without accents, which would be measured in whatever other fonts the machine has."""
    script = (
        Path(pseudo.__file__).read_text("utf-8"),
        "from snowday.core import words",
        f"words.use(Pseudo({TEMPLATE.read_text('utf-8')!r}, accents=False))",
        (site / "main.py").read_text("utf-8"),
    )
    page.route("**/main.py*", lambda route: route.fulfill(body="\n".join(script)))


def test_nothing_is_too_wide_and_no_button_is_off_the_screen(visitor, site):
    page, found = visitor.page, {}
    speak_pseudo(page, site)
    expect(visitor.open().button(pseudo.disguised("Gallery", accents=False))).to_be_visible()
    for screen in every_screen(visitor):
        for size in visitor.at_sizes(SIZES):
            for fault in page.evaluate(OUT_OF_PLACE)[:3]:
                found.setdefault(fault, f"{screen}, {size}")
    assert not found, "\n".join(map(str, found.items()))
