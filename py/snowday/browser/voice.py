"""The browser's own speech. A voice that is not local would send the words to a server."""

import re
from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

#: Apple's robotic and joke voices. Safari tells them by their URIs, and Chrome only by name.
_ODD = re.compile(
    r"eloquence|speech\.synthesis\.voice|^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Albert"
    r"|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph"
    r"|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
_NATURAL = re.compile(r"(?i)premium|enhanced")


class Voice:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._speech = getattr(window, "speechSynthesis", None)
        self._chosen: Any = None
        if self._speech:
            self._speech.onvoiceschanged = create_proxy(lambda _: changed())

    @property
    def is_there(self) -> bool:
        """Whether there is a local voice for the language.

        It looks again until there is, since voices may load late and Safari may not say so.
        """
        if self._speech and not self._chosen:
            region = window.language.region
            local = [voice for voice in self._speech.getVoices() if voice.localService]
            fitting = [voice for voice in local if _tag_of(voice)[0] == region.split("-")[0]]
            self._chosen = min(fitting, key=lambda voice: _rank(voice, region), default=None)
        return bool(self._chosen)

    def speak(self, text: str) -> None:
        if self._speech and self._chosen:
            self._speech.cancel()
            if text:
                words = window.SpeechSynthesisUtterance.new(text.replace("\xad", ""))
                words.voice, words.lang = self._chosen, self._chosen.lang
                self._speech.speak(words)


def _rank(voice: Any, region: str) -> tuple[bool, ...]:
    """Ranks a voice; the lowest is the best. WebKit calls every voice the default."""
    about = f"{voice.name} {voice.voiceURI}"
    is_of_the_region = "-".join(_tag_of(voice)).lower() == region.lower()
    is_odd, is_natural = bool(_ODD.search(about)), bool(_NATURAL.search(about))
    return is_odd, not voice.default, not is_of_the_region, not is_natural


def _tag_of(voice: Any) -> tuple[str, str]:
    """Gives a voice's language and country. Firefox for Android writes en-US as eng-US-f000."""
    if not (tag := re.match(r"([A-Za-z]{2,3})\b-?([A-Za-z]{2})?", voice.lang.replace("_", "-"))):
        return "", ""
    return window.Intl.Locale.new(tag[1]).language, tag[2] or ""
