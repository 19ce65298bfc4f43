"""Handing a picture to the player: by the share sheet on a phone, else as a download."""

import asyncio
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from snowday.app.host import Download
from snowday.draw.svg import data_url

PNG_SIZE = 2048
_SECONDS_TO_SAVE = 60


async def deliver(picture: Download) -> None:
    is_png = picture.name.endswith(".png")
    content = await _rasterise(picture.svg) if is_png else picture.svg
    kind = to_js({"type": "image/png" if is_png else "image/svg+xml"})
    file = window.File.new(to_js([content]), picture.name, kind)
    if not await _share(file):
        _save(file)


async def _rasterise(svg: str) -> Any:
    image = window.Image.new()
    image.src = data_url(svg)
    await image.decode()
    canvas = document.createElement("canvas")
    canvas.width = canvas.height = PNG_SIZE
    canvas.getContext("2d").drawImage(image, 0, 0, PNG_SIZE, PNG_SIZE)
    encoded: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
    canvas.toBlob(create_once_callable(encoded.set_result), "image/png")
    if not (blob := await encoded):
        raise MemoryError("the browser could not make a picture of that size")
    return blob


async def _share(file: Any) -> bool:
    navigator, files = window.navigator, to_js({"files": [file]})
    is_phone = window.matchMedia("(pointer: coarse)").matches
    if not (is_phone and hasattr(navigator, "canShare") and navigator.canShare(files)):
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
