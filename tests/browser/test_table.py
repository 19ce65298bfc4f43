"""What a table asks of the browser: a voice, a screen that stays on, and room."""

import pytest
from playwright.sync_api import expect

SPEECH = """
window.queue = [];
window.voices = [{name: "far", voiceURI: "", lang: "en-GB", localService: false, default: true}];
pretend(window, {SpeechSynthesisUtterance: class { constructor(text) { this.text = text; } }});
pretend(speechSynthesis, {
  getVoices: () => voices, cancel: () => { queue = []; }, speak: (words) => { queue.push(words); },
});
"""
WAKE_LOCK = """
window.held = 0;
navigator.wakeLock.request = async () => {
  if (window.refuses) throw new DOMException("Low battery", "NotAllowedError");
  held += 1;
  return {released: false, release() { this.released = true; held -= 1; }};
};
"""


@pytest.mark.reuses_tab
def test_only_a_local_voice_speaks_and_it_never_falls_behind(visitor):
    page = visitor.page
    page.evaluate(SPEECH)
    visitor.open("?game=snowflakes&seed=snow").press("Sound", "Roll")
    expect(visitor.button("No voice")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("queue") == []

    page.evaluate(
        """voices.push({name: "near", voiceURI: "", lang: "en-US",
            localService: true, default: false});
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));"""
    )
    expect(visitor.button("Sound")).to_be_visible()
    for _ in range(4):
        visitor.tap_main()
    (words,) = page.evaluate("queue")
    assert words["voice"]["name"] == "near"
    assert page.locator(".prompt").inner_text() in words["text"]


@pytest.mark.cold
def test_the_screen_stays_awake_at_a_table_and_the_caller_until_it_lies_untouched(visitor):
    page = visitor.page

    def holds(locks):
        page.clock.run_for(100)
        assert page.evaluate("held") == locks

    page.add_init_script(WAKE_LOCK)
    page.clock.install()
    visitor.open()
    holds(0)
    visitor.go("table", "mouse", "awake")
    holds(1)
    page.clock.fast_forward("09:00")
    visitor.press("Roll")
    page.clock.fast_forward("09:00")
    holds(1)
    page.clock.fast_forward("01:01")
    holds(0)
    visitor.press("Roll")
    holds(1)
    visitor.go("home")
    holds(0)
    visitor.go("caller", "snowflakes")
    holds(1)

    visitor.go("home")
    page.evaluate("refuses = true")
    visitor.go("table", "mouse", "awake")
    visitor.press("Roll")
    holds(0)


@pytest.mark.reuses_tab
def test_the_hand_is_on_its_control_lets_the_tap_through_and_can_hold_still(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="no-preference")
    visitor.open("?game=snowflakes&seed=snow")
    for _ in range(4):
        expect(page.locator(".pointer")).to_have_css("display", "block")
        line, tip = page.locator(".lesson").inner_text(), page.locator(".pointer").bounding_box()
        page.evaluate("shield.getAnimations().forEach((pause) => pause.finish())")
        page.touchscreen.tap(tip["x"], tip["y"])
        expect(page.locator(".prompt")).not_to_contain_text(line)
    assert len(visitor.records()[0]["moves"]) > 1
    moving = "document.querySelector('.table').getAnimations({subtree: true}).length"
    assert page.evaluate(moving)
    page.emulate_media(reduced_motion="reduce")
    visitor.tap_main()
    assert not page.evaluate(moving)


@pytest.mark.reuses_tab
def test_every_control_keeps_clear_of_the_notch_and_the_corners(visitor):
    page = visitor.open().page
    insets = {"top": 24, "right": 47, "bottom": 21, "left": 47}
    page.set_viewport_size({"width": 844, "height": 390})
    devtools = visitor.devtools()
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def strays():
        return page.evaluate(
            """({top, right, bottom, left}) => {
                const within = document.querySelector("dialog[open]") ?? document;
                const scrolls = within !== document || !document.querySelector(".table");
                return [...within.querySelectorAll("button")].filter((button) => {
                    const box = button.getBoundingClientRect();
                    return box.width && (box.top < top || box.left < left
                        || box.right > innerWidth - right
                        || (!scrolls && box.bottom > innerHeight - bottom));
                }).map((button) => button.dataset.do);
            }""",
            insets,
        )

    for room in ("setup", "caller", "gallery", "home", "table"):
        visitor.go(room, "" if room in ("gallery", "home") else "snowflakes")
        assert strays() == [], room
    visitor.press("Menu")
    assert strays() == []


@pytest.mark.parametrize(
    ("voices", "chosen"),
    [
        (
            [
                ("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"),
                ("Eddy", "en-US", "com.apple.eloquence.en-US.Eddy"),
                ("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
                ("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
            ],
            "Samantha",
        ),
        ([("Bad News", "en-US", "Bad News"), ("Daniel", "en_GB", "Daniel")], "Daniel"),
        ([("", "", ""), ("German", "deu-DEU-f000", "a"), ("US", "eng-US-f000", "b")], "US"),
    ],
    ids=["Safari", "Chrome on a Mac", "Firefox for Android"],
)
@pytest.mark.reuses_tab
def test_the_voice_is_a_plain_one_of_the_language(visitor, voices, chosen):
    page = visitor.page
    page.evaluate(SPEECH)
    visitor.open("?game=mouse&seed=snow")
    page.evaluate(
        """(listed) => { voices = listed.map(([name, lang, voiceURI]) =>
            ({name, lang, voiceURI, localService: true, default: true})) }""",
        voices,
    )
    visitor.press("Sound")
    assert page.evaluate("queue[0].voice.name") == chosen
