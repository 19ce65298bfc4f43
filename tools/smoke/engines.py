"""Starts each browser through its own WebDriver."""

import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

_INSTALL = (
    "On Debian: apt install chromium-driver firefox-esr webkit2gtk-driver xvfb xauth dbus "
    "tesseract-ocr, and geckodriver from conda-forge."
)


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.add_argument("--headless")
    options.add_argument("--no-sandbox")  # which Chromium needs as root, and Playwright passes too
    options.binary_location = program("chromium", "google-chrome")
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    if sys.platform == "darwin":
        return webdriver.Safari()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    )
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise SystemExit(f"{names[0]} is missing. {_INSTALL}")


ENGINES = {launch.__name__: launch for launch in (chromium, firefox, webkit)}
