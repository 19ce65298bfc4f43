"""Files: fetching the site's own, and handing one to the player by share sheet or download."""

import asyncio
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from snowday.app.host import Download
from snowday.core import bot_data
from snowday.draw.svg import data_url, with_font

_TYPES = {
    "png": "image/png",
    "svg": "image/svg+xml",
    "json": "application/json",
    "zip": "application/zip",
}
_PIXELS_A_UNIT = 2
_SECONDS_TO_SAVE = 60
_SECONDS_FOR_FONTS = 0.25  # no longer, since a share sheet opens only soon after the tap


async def deliver(download: Download, is_to_send: bool = False) -> bool:
    """Makes a file and shares or saves it. Returns False if it could not be made.

    A phone uses its share sheet even to save a file.
    """
    name, text = download
    kind = name.rpartition(".")[2]
    content: Any
    try:
        if text is None:
            content = await _fetch(name)
        else:
            content = text if kind == "json" else await _with_font(text)
            content = await _png_of(await _draw(content)) if kind == "png" else content
    except (JsException, OSError):
        return False
    file = window.File.new(to_js([content]), name, to_js({"type": _TYPES[kind]}))
    wants_the_sheet = is_to_send or window.matchMedia("(pointer: coarse)").matches
    if not (wants_the_sheet and await _share(file)):
        _save(file)
    return True


async def as_data_url(svg: str) -> str:
    """Makes a PNG to show, or gives "" if it cannot. An app's browser cannot save a blob's URL."""
    try:
        return str((await _draw(await _with_font(svg))).toDataURL())
    except (JsException, OSError):
        return ""


async def load_bot_data(name: str) -> bool:
    """Fetches a bot's data file, and says whether that worked.

    The file is checked against the page's own list, so that it cannot be from another build.
    """
    listed = document.querySelector(f'meta[name="snowday-bot-data-{name}"]')
    address, integrity = listed.content.split()
    try:
        bot_data.provide(name, (await _fetch(address, integrity)).to_bytes())
    except (JsException, OSError):
        return False
    return True


async def _fetch(path: str, integrity: str = "") -> Any:
    response = await window.fetch(path, to_js({"integrity": integrity}))
    if not response.ok:
        raise FileNotFoundError(path)
    return await response.arrayBuffer()


async def _with_font(svg: str) -> str:
    if "<text" not in svg:
        return svg
    for part in ("latin", "latin-ext"):
        svg = with_font(svg, (await _fetch(f"fonts/fredoka-{part}.woff2")).to_bytes())
    for weights, address in window.language.fonts.to_py().items():
        svg = with_font(svg, (await _fetch(address)).to_bytes(), weights)
    return svg


async def _draw(svg: str) -> Any:
    """Draws on a canvas, twice: Safari loads a drawing's fonts only once it has been drawn."""
    image = window.Image.new()
    image.src = data_url(svg)
    await image.decode()
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = _PIXELS_A_UNIT * image.width, _PIXELS_A_UNIT * image.height
    pen, box = canvas.getContext("2d"), (0, 0, canvas.width, canvas.height)
    pen.drawImage(image, *box)
    await asyncio.sleep(_SECONDS_FOR_FONTS)
    pen.clearRect(*box)
    pen.drawImage(image, *box)
    return canvas


async def _png_of(canvas: Any) -> Any:
    encoded: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
    canvas.toBlob(create_once_callable(encoded.set_result), "image/png")
    if not (blob := await encoded):
        raise OSError("the browser could not make a picture of that size")
    return blob


async def _share(file: Any) -> bool:
    navigator, files = window.navigator, to_js({"files": [file]})
    if not (hasattr(navigator, "canShare") and navigator.canShare(files)):
        return False
    try:
        await navigator.share(files)
    except JsException as error:
        return bool(error.name == "AbortError")  # the player closed the sheet: nothing to make good
    return True


def _save(file: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    link.click()
    asyncio.get_running_loop().call_later(_SECONDS_TO_SAVE, window.URL.revokeObjectURL, link.href)
