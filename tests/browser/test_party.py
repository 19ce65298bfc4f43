"""A party on separate phones, which have only screens, cameras and messages between them."""

import io
import json
import random
from contextlib import ExitStack

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from snowday.app.parts.qr_code import LONGEST
from snowday.store import links
from tests.browser.visitor import Visitor, new_phone
from tests.party import CODE, finished, result_of
from tests.player import Sitting, json_of

NO_CAMERA = {"permissions-policy": "camera=()"}
QR_SQUARES = """async (text) =>
    (await loadModule("qr/index.js")).default(text, "raw", {ecc: "low", border: 4})"""
SHARE_SHEET = """() => {
    window.sent = new Promise((done) => pretend(navigator, {
        canShare: () => true,
        async share({files: [file]}) {
            const {width, height} = await createImageBitmap(file);
            done([file.name, file.type, height > width]);
        },
    }));
}"""


@pytest.fixture
def another(browser, address):
    with ExitStack() as stack:
        visitors = []

        def phone(**traits):
            context = new_phone(browser, **traits, service_workers="block")
            visitors.append(Visitor(stack.enter_context(context).new_page(), address))
            return visitors[-1]

        yield phone
        for visitor in visitors:
            assert visitor.errors == []
            assert all(url.startswith((address, "blob:")) for url in visitor.requests)


def have_a_go(visitor, name, way):
    visitor.page.get_by_role("textbox", name="Your name").fill(name)
    visitor.press("a helper", "Start")
    visitor.tap_main()
    visitor.tap_main(f".way:{way}-child")
    visitor.play_until('.dock [data-do="share"]')
    visitor.press("Send mine")


def hold_up(visitor, camera):
    """Small in the frame, askew and not quite sharp."""
    frame = Image.new("RGB", (1280, 720), "#876")
    frame.paste(visitor.screenshot().rotate(6, Image.BICUBIC, expand=True), (420, 20))
    frame.filter(ImageFilter.GaussianBlur(0.5)).save(camera, "JPEG", quality=90)


def names_on_the_wall(visitor):
    return visitor.page.locator(".wall .label").all_inner_texts()


@pytest.mark.slow
def test_three_phones_play_one_game_and_end_with_one_wall(visitor, another, camera):
    mia, gran, cousin = visitor, another(), another()
    mia.open().fix_dice().press("Play together")
    assert not [url for url in mia.requests if "/qr/" in url]
    mia.press("Start a party")
    gran.page.goto(mia.qr_code())
    cousin.open().press("Play together")
    cousin.page.get_by_label("code").fill(mia.page.locator(".code b").inner_text().lower())
    cousin.page.keyboard.press("Enter")
    phones = mia, gran.wait_until_ready(), cousin
    assert len({phone.page.locator(".garland").inner_html() for phone in phones}) == 1

    for phone, name, way in zip(
        phones, ("Mia", "Gran", "Jo"), ("first", "last", "last"), strict=True
    ):
        phone.press("Play")
        have_a_go(phone, name, way)
    assert len({phone.records()[0]["moves"][0] for phone in phones}) == 1
    assert len(mia.qr_code()) < 600

    hold_up(mia, camera)
    gran.press("Close", "The wall", "Scan")
    expect(gran.page.get_by_text("Mia is on the wall")).to_be_visible()
    chat = [phone.page.get_by_role("textbox", name="Link").input_value() for phone in (mia, cousin)]
    gran.press("Paste a link instead")
    gran.page.get_by_label("Paste a result").fill(
        "[14:02] Mia: {}\n[14:09] Jo: {} 🎄".format(*chat)
    )
    gran.press("Open")
    assert sorted(names_on_the_wall(gran)) == ["Gran", "Jo", "Mia"]

    gran.press("Send a link")
    cousin.page.goto(gran.page.get_by_label("Link").last.input_value().split()[-1])
    expect(cousin.page.get_by_text("2 results have been added")).to_be_visible()
    assert names_on_the_wall(cousin.reload()) == names_on_the_wall(gran)
    picture = Image.open(io.BytesIO(cousin.download("Send the picture")[1]))
    assert len(picture.getcolors(1_000_000)) > 1_000
    cousin.press("Print")
    assert cousin.page.pdf().count(b"/Type /Page\n") == 1


@pytest.mark.reuses_tab
def test_the_longest_qr_code_scans_from_a_small_phone(visitor):
    record = links.read(result_of(finished("Ana")))
    for size in range(700, 0, -5):
        record["app"]["note"] = random.Random(0).randbytes(size).hex()
        if len(links.to_game("", json.dumps(record, separators=",:"))) > LONGEST - 40:
            continue
        # The page writes the link afresh, some letters longer or shorter: only it knows what fits.
        visitor.open().load(record)
        visitor.press("Share")
        visitor.page.locator(".qr, .hint:has-text('too long')").wait_for()
        if visitor.sees(".qr"):
            break
        visitor.page.evaluate("localStorage.clear()")
    link = visitor.qr_code()
    assert (len(link) > LONGEST - 50, links.read(link)["moves"]) == (True, record["moves"])


def test_with_no_permission_or_no_camera_pasting_is_offered(visitor, camera):
    def forbid_the_camera(route):
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | NO_CAMERA)

    visitor.page.route(visitor.address, forbid_the_camera)
    visitor.expects_errors = True  # the browser logs its refusal
    page = visitor.open().page
    hold_up(visitor, camera)
    visitor.press("Play together", "Scan a QR code")
    expect(page.get_by_role("alert")).to_have_text("Snowday has no permission to use the camera.")
    page.evaluate("delete Navigator.prototype.mediaDevices")
    visitor.press("Scan a QR code")
    expect(page.get_by_role("alert")).to_have_text("Snowday cannot find a camera here.")
    page.get_by_label("Paste its link").fill(f"{visitor.address}?party={CODE}")
    visitor.press("Open")
    expect(page.locator(".code b")).to_have_text("CF4P JCCP")
    assert [error for error in visitor.errors if "policy" not in error] == []


@pytest.mark.reuses_tab
def test_a_picture_grows_and_goes_through_the_share_sheet(visitor):
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.page.evaluate(SHARE_SHEET)
    mouse = Sitting.at("mouse", players=["Ada"], seed="s").finish(0)
    page = visitor.open().load(json_of(mouse.table))
    assert page.locator(".grows img").last.evaluate("(image) => image.getAnimations().length") == 1
    visitor.press("Keep it", "Send")
    name, *rest = page.evaluate("sent")
    assert (name.startswith("mouse-Ada-"), *rest) == (True, "image/png", True)


@pytest.mark.slow
@pytest.mark.reuses_tab
def test_a_whole_class_is_scanned_without_a_touch(visitor, camera):
    record = links.read(result_of(finished("Ana")))
    seat = record["app"]["seats"][0]
    pupils = [
        record
        | {
            "players": [f"Pupil {n}"],
            "app": record["app"] | {"id": f"p{n}", "seats": [seat | {"person": f"p{n}"}]},
        }
        for n in range(28)
    ]
    page = visitor.open(f"?party={CODE}").page
    with camera.open("wb") as film:
        for pupil in pupils:
            squares = page.evaluate(
                QR_SQUARES,
                links.to_game(visitor.address, json.dumps(pupil)),
            )
            code = Image.new("L", (len(squares), len(squares)))
            code.putdata([0 if square else 255 for row in squares for square in row])
            frame = Image.new("RGB", (640, 480), "#876")
            frame.paste(code.resize((4 * code.width,) * 2, Image.NEAREST), (120, 30))
            for _ in range(11):  # each is held up for about a third of a second, and the film loops
                frame.save(film, "JPEG", quality=90)
    visitor.press("Scan results")
    expect(page.locator(".scan-count")).to_have_text("On the wall: 28", timeout=120_000)
    visitor.press("Close")
    assert sorted(names_on_the_wall(visitor)) == sorted(pupil["players"][0] for pupil in pupils)
