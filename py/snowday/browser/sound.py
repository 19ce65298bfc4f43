"""Two soft sounds, made on the spot, so that there is nothing to download."""

from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

#: Each note's start and length in seconds, and its pitch.
_SOUNDS = {
    "dice": [
        (0, 0.04, 620),
        (0.07, 0.04, 480),
        (0.16, 0.04, 700),
        (0.22, 0.05, 420),
        (0.3, 0.05, 540),
    ],
    "win": [(0, 0.5, 523), (0.14, 0.5, 659), (0.28, 0.5, 784), (0.42, 1.0, 1047)],
}
_LOUDNESS = 0.12


def play(name: str) -> None:
    with suppress(JsException, AttributeError):
        audio = _audio()
        audio.resume()
        for delay, length, pitch in _SOUNDS[name]:
            start, note, volume = (
                audio.currentTime + delay,
                audio.createOscillator(),
                audio.createGain(),
            )
            note.type, note.frequency.value = "triangle", pitch
            volume.gain.setValueAtTime(_LOUDNESS, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + length)
            note.connect(volume).connect(audio.destination)
            note.start(start)
            note.stop(start + length)


@cache
def _audio() -> Any:
    return window.AudioContext.new()
