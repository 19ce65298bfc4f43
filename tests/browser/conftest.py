"""A real browser on the built site, served under a sub-path with the strict CSP."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from snowday.site.serve import Server
from tests.browser.visitor import Visitor, new_phone
from tests.browser.warm import WarmPhone
from tools import chromium

SUB_PATH = "family games/snowday/"
#: Each new window would load the address bar's own pages, which takes as long as Snowday does.
#: The flag replaces Playwright's, so its features follow.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SpareRendererForSitePerProcess,ThirdPartyStoragePartitioning"
)


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    shutil.copytree(site, host / SUB_PATH)
    with Server(host, max_age=600).running() as root:
        yield root + SUB_PATH.replace(" ", "%20")


@pytest.fixture(scope="session")
def camera(tmp_path_factory):
    """The browser's camera sees the JPEG that is in this file when it starts."""
    return tmp_path_factory.mktemp("camera") / "view.mjpeg"


@pytest.fixture(scope="session")
def browser(camera):
    expect.set_options(timeout=30_000)
    with chromium.launch(
        # A test's page is gone before optimising its wasm has paid.
        "--js-flags=--liftoff-only --no-wasm-inlining",
        "--process-per-site",  # so that the warm phone's tabs share what has been compiled
        f"--disable-features={UNWANTED}",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={camera}",
        prefer_shell=True,
    ) as browser:
        yield browser


@pytest.fixture(scope="session")
def warm_phone(browser, address):
    with new_phone(browser, service_workers="block") as context:
        yield WarmPhone(context, address)


@pytest.fixture
def visitor(request, browser, address, monkeypatch):
    """On a phone. The test fails if the page logs an error or reaches outside its folder."""
    with ExitStack() as stack:
        if request.node.get_closest_marker("cold"):
            phone = stack.enter_context(new_phone(browser, service_workers="block"))
            visitor = Visitor(phone.new_page(), address)
        else:
            phone = request.getfixturevalue("warm_phone")
            tab = phone.used_tab if request.node.get_closest_marker("reuses_tab") else phone.new_tab
            visitor = stack.enter_context(tab(monkeypatch))
        yield visitor
        assert visitor.expects_errors or visitor.errors == []
        assert [url for url in visitor.requests if not url.startswith((address, "blob:"))] == []
