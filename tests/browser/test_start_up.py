import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.cold


def test_the_home_screen_is_there_before_python_and_a_tap_is_carried_out(visitor):
    page, held = visitor.page, []
    page.route("**/*.wasm*", lambda route: held.append(route))
    page.goto(visitor.address)
    expect(page.get_by_role("heading", name="Snowflakes")).to_be_visible()
    visitor.press("Play Snowflakes")
    expect(page.get_by_text("Getting the dice out")).to_be_visible()
    expect(page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    assert page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 0.5
    assert not visitor.sees("html[data-ready], [role=alert]")

    held[0].continue_()
    visitor.wait_until_ready()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    assert not visitor.sees("progress, [role=alert]")


@pytest.mark.parametrize(
    "name",
    ["pyodide.asm.wasm", "app.bin", "core.js", "pyodide.asm.js", "morph.js", "stills.js"],
)
def test_a_missing_file_is_named(visitor, name):
    visitor.expects_errors = True
    visitor.page.route(f"**/{name}*", lambda route: route.fulfill(status=404))
    visitor.page.goto(visitor.address)
    expect(visitor.page.get_by_role("alert")).to_contain_text(name)
    expect(visitor.button("Reload")).to_be_visible()


def test_a_host_that_answers_every_address_with_a_page_is_found_out(visitor):
    visitor.expects_errors = True
    visitor.page.route("**/app.bin*", lambda route: route.fulfill(body="<!doctype html>"))
    visitor.page.goto(visitor.address)
    expect(visitor.page.get_by_role("alert")).to_contain_text("app.bin is damaged")


def test_wasm_served_with_the_wrong_type_still_starts(visitor, site):
    wasm = site / "pyodide/pyodide.asm.wasm"
    visitor.page.route(
        "**/*.wasm*", lambda route: route.fulfill(path=wasm, content_type="text/plain")
    )
    assert not visitor.open().sees("[role=alert]")


def test_no_webassembly(visitor):
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.page.goto(visitor.address)
    expect(visitor.page.get_by_role("alert")).to_contain_text("needs WebAssembly")


@pytest.mark.parametrize(
    "age",
    [
        "delete window.DecompressionStream",
        "CSS.supports = (what) => !what.includes(':has')",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('') }",
    ],
)
def test_a_browser_that_is_too_old_is_told_which_work(visitor, age):
    visitor.expects_errors = True
    visitor.page.add_init_script(age)
    visitor.page.goto(visitor.address)
    alert = visitor.page.get_by_role("alert")
    expect(alert).to_contain_text("Safari 16.4, Chrome or Edge 112, or Firefox 121")
    expect(alert).not_to_contain_text("connection")


def test_opened_from_disk(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("python3 -m http.server")
