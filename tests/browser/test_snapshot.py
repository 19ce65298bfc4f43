"""Later launches, from the memory that a worker has stored."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_stills import before_python
from tests.browser.visitor import DIGEST_OF_THE_SNAPSHOT, Visitor, new_phone
from tests.limits import bounded

SPOIL = """async (change) => {
    const cache = await caches.open(`snowday snapshot ${new URL(".", location)}`);
    const [key] = await cache.keys();
    const kept = await cache.match(key), bytes = new Uint8Array(await kept.arrayBuffer());
    if (change === "damage") bytes[9_000_000] ^= 1;
    if (change === "another build") await cache.delete(key);
    const url = change === "another build" ? key.url.replace(/build=\\w+/, "build=0") : key;
    if (change === "refuse") {  // whole, but from another Pyodide
        const { store } = await loadModule("python.js");
        await store(key, bytes.fill(0, 16, 48).buffer);
    } else await cache.put(url, new Response(bytes, kept));
}"""
AN_IPAD = """Object.defineProperties(Navigator.prototype, {
    platform: {value: "MacIntel"}, maxTouchPoints: {value: 5},
})"""
UNRELATED_ERRORS = """() => {
    const lost = "Failed to fetch dynamically imported module: chrome-extension://a/b.js";
    const reasons = [new Error("An extension's"), new TypeError(lost), "text", undefined];
    let left = reasons.length;
    for (const reason of reasons) {
        document.head.append(Object.assign(document.createElement("script"), {src: "foreign.js"}));
    }
    window.reject = () => Promise.reject(reasons.pop());
    return new Promise((done) => addEventListener("unhandledrejection", () => --left || done()));
}"""
CATCH_THE_WATCHDOG = """{
    const {setTimeout} = window;
    window.setTimeout = (work, delay, ...rest) => {
        if (delay === 60_000) window.watchdog = work;
        return setTimeout(work, delay, ...rest);
    };
}"""


def is_from_one(visitor, query):
    visitor.open(query).press("Roll")
    return visitor.is_from_snapshot()


def assert_it_is_still_used(visitor):
    assert visitor.page.evaluate(DIGEST_OF_THE_SNAPSHOT) not in (None, "refused")
    assert visitor.open().is_from_snapshot()


def loads_of(visitor):
    return sum("/boot.js" in url for url in visitor.requests)


def fail_in_main(visitor, site, condition):
    visitor.expects_errors = True
    script = f"import sys\nassert not ({condition}), 'Planted'\n{(site / 'main.py').read_text()}"
    visitor.page.route("**/main.py*", lambda route: route.fulfill(body=script))


@pytest.mark.slow
def test_a_snapshot_is_used_only_if_it_is_sound_and_every_launch_has_fresh_dice(browser, address):
    with new_phone(browser) as context:
        visitor = Visitor(context.new_page(), address)
        assert not is_from_one(visitor, "?game=farkle")
        visitor.wait_for_snapshot()
        assert is_from_one(visitor, "?game=mouse")
        assert is_from_one(visitor, "?game=north-pole")
        for field in ("id", "seed"):
            assert len({record["app"][field] for record in visitor.records()}) == 3
        assert not is_from_one(visitor, "?game=mouse&embed=1")

        for change, game in (("damage", "snowflakes"), ("another build", "flutter-by")):
            visitor.page.evaluate(SPOIL, change)
            assert not is_from_one(visitor, f"?game={game}")
            visitor.wait_for_snapshot()
        visitor.page.evaluate(SPOIL, "refuse")
        assert not is_from_one(visitor, "?game=run-for-it")
        visitor.wait_for_snapshot(is_refused=True)
        assert (visitor.errors, visitor.sees("[role=alert]")) == ([], False)


@pytest.mark.cold
def test_on_an_ipad_the_worker_has_the_same_guard_as_the_page(visitor):
    """The guard leaves out a function, so a snapshot that was made without it would not load."""
    visitor.page.add_init_script(AN_IPAD)
    visitor.open().make_snapshot()
    assert visitor.open().is_from_snapshot()


def test_another_scripts_errors_neither_stop_a_start_nor_ban_the_snapshot(visitor):
    visitor.expects_errors = True
    visitor.page.route(
        "**/foreign.js",
        lambda route: route.fulfill(body="reject()", content_type="text/javascript"),
    )
    with before_python(visitor, "") as page:
        page.evaluate(UNRELATED_ERRORS)
        assert not visitor.sees("[role=alert]")
    assert (visitor.wait_until_ready().is_from_snapshot(), loads_of(visitor)) == (True, 1)
    assert_it_is_still_used(visitor)


def test_a_slow_start_goes_on_and_does_not_ban_the_snapshot(visitor):
    visitor.page.add_init_script(CATCH_THE_WATCHDOG)
    with before_python(visitor, "") as page:
        page.evaluate("watchdog()")
        expect(visitor.button("Reload")).to_be_visible()
    assert (visitor.wait_until_ready().is_from_snapshot(), loads_of(visitor)) == (True, 1)
    assert not visitor.sees("[role=alert]")
    assert_it_is_still_used(visitor)


def test_after_a_start_that_hangs_one_reload_goes_without_the_snapshot(visitor):
    page = visitor.page
    page.add_init_script(CATCH_THE_WATCHDOG)
    page.route("**/morph.js*", lambda route: route.continue_() if loads_of(visitor) > 1 else None)
    page.goto(visitor.address, wait_until="domcontentloaded")
    for _ in bounded(600):
        if visitor.is_from_snapshot():
            break
        page.wait_for_timeout(100)
    page.evaluate("watchdog()")
    assert not visitor.reload().is_from_snapshot()
    assert_it_is_still_used(visitor)


def test_a_module_that_does_not_arrive_is_not_blamed_on_the_snapshot(visitor):
    visitor.expects_errors = True
    visitor.page.route("**/morph.js*", lambda route: route.abort())
    visitor.page.goto(visitor.address)
    expect(visitor.page.get_by_role("alert")).to_contain_text("morph.js")
    assert loads_of(visitor) == 1
    visitor.page.unroute("**/morph.js*")
    assert_it_is_still_used(visitor)


def test_a_failure_that_comes_without_it_too_is_told_after_one_reload(visitor, site):
    fail_in_main(visitor, site, "True")
    visitor.page.goto(visitor.address, wait_until="commit")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Planted")
    assert (visitor.is_from_snapshot(), loads_of(visitor)) == (False, 2)
    visitor.page.unroute("**/main.py*")
    assert_it_is_still_used(visitor)


def test_it_is_banned_once_a_start_has_failed_with_it_and_worked_without(visitor, site):
    fail_in_main(visitor, site, "'snowday.app.snapshot' in sys.modules")
    visitor.page.goto(visitor.address, wait_until="commit")
    visitor.wait_until_ready().wait_for_snapshot(is_refused=True)
    assert (visitor.is_from_snapshot(), loads_of(visitor)) == (False, 2)
