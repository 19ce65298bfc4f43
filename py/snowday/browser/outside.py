"""Reaching out of the page: the clipboard, share sheet, tabs and storage. Any may be blocked."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js


async def copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        # The old way works where the new one is not allowed, and leaves the text selected.
        field = document.querySelector("dialog .to-copy") or document.querySelector(".to-copy")
        field.select()
        return bool(document.execCommand("copy"))
    return True


async def share(text: str) -> bool:
    try:
        await window.navigator.share(to_js({"text": text}))
    except JsException as error:
        return error.name == "AbortError"  # the player closed the sheet: nothing to make good
    return True


def open_tab(link: str) -> bool:
    return bool(window.openTab(link))


def open_real_browser(link: str, is_apple: bool) -> None:
    """Leaves an app's own browser, by the kind of address that this app is known to follow.

    WeChat follows none. Its menu opens the page's own address, so that becomes the link too.
    """
    window.history.replaceState(window.history.state, "", link)
    scheme, _, rest = link.partition(":")
    if "Instagram" in window.navigator.userAgent:
        window.location.assign(f"instagram://extbrowser/?url={window.encodeURIComponent(link)}")
    elif "MicroMessenger" not in window.navigator.userAgent:
        android = f"intent:{rest}#Intent;scheme={scheme};end"
        window.location.assign(f"x-safari-{link}" if is_apple else android)


async def ask_to_keep_storage() -> None:
    """Asks for persistent storage, so that a browser short of room clears other sites first."""
    with suppress(JsException, AttributeError):
        await window.navigator.storage.persist()
