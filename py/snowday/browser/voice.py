"""The browser's own speech. A voice that is not local would send the words to a server."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy


class Voice:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._speech = getattr(window, "speechSynthesis", None)
        self._chosen: Any = None
        if self._speech:
            self._speech.onvoiceschanged = create_proxy(lambda _: changed())

    @property
    def is_there(self) -> bool:
        """Asked again until it is, since voices may load late and Safari may not say so."""
        if self._speech and not self._chosen:
            language, own = document.documentElement.lang, window.navigator.language
            voices = [
                v for v in self._speech.getVoices() if v.localService and v.lang[:2] == language
            ]
            self._chosen = max(voices, key=lambda v: (v.default, v.lang == own), default=None)
        return bool(self._chosen)

    def speak(self, text: str) -> None:
        if self._speech and self._chosen:
            self._speech.cancel()
            if text:
                words = window.SpeechSynthesisUtterance.new(text)
                words.voice, words.lang = self._chosen, self._chosen.lang
                self._speech.speak(words)
