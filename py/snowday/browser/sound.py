"""Soft sounds, made on the spot, so that there is nothing to download."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from snowday.games.view import Sound

#: Each note's start and length in seconds, and its pitch.
_NOTES: dict[Sound, list[tuple[float, float, int]]] = {
    Sound.DICE: [
        (0, 0.04, 620),
        (0.07, 0.04, 480),
        (0.16, 0.04, 700),
        (0.22, 0.05, 420),
        (0.3, 0.05, 540),
    ],
    Sound.PICK: [(0, 0.09, 880)],
    Sound.SCORE: [(0, 0.2, 784), (0.09, 0.2, 988), (0.18, 0.45, 1319)],
    Sound.CHIME: [(0.06 * n, 0.6, pitch) for n, pitch in enumerate((1047, 1319, 1568, 1760, 2093))],
    Sound.MISS: [(0, 0.22, 330), (0.18, 0.35, 262)],
    Sound.FARKLE: [(0, 0.2, 392), (0.16, 0.2, 311), (0.32, 0.2, 247), (0.48, 0.7, 165)],
    Sound.WIN: [(0, 0.5, 523), (0.14, 0.5, 659), (0.28, 0.5, 784), (0.42, 1.0, 1047)],
}
_LOUDNESS = 0.12
_SECONDS_APART = 0.45


def play(sounds: Sequence[Sound]) -> None:
    with suppress(JsException, AttributeError):
        audio = _audio()
        audio.resume()
        for place, sound in enumerate(sounds):
            for delay, length, pitch in _NOTES[sound]:
                _note(audio, audio.currentTime + _SECONDS_APART * place + delay, length, pitch)


def _note(audio: Any, start: float, length: float, pitch: int) -> None:
    note, volume = audio.createOscillator(), audio.createGain()
    note.type, note.frequency.value = "triangle", pitch
    volume.gain.setValueAtTime(_LOUDNESS, start)
    volume.gain.exponentialRampToValueAtTime(0.001, start + length)
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(start + length)


@cache
def _audio() -> Any:
    return window.AudioContext.new()
