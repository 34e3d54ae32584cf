"""Plays notes through Web Audio."""

from collections.abc import Iterable
from typing import Any

import js

from flipside.ui.kit.sounds import Note

VOLUME = 0.07
SILENCE = 0.0001
ATTACK_SECONDS = 0.008


class Synth:
    def __init__(self) -> None:
        self._audio: Any = None

    def wake(self) -> None:
        """Safari leaves sound "interrupted" after a switch of apps, until a tap resumes it."""
        if self._audio and self._audio.state in ("suspended", "interrupted"):
            self._audio.resume()

    def play(self, notes: Iterable[Note]) -> None:
        # Browsers refuse sound, and complain, until someone has touched the page.
        activation = getattr(js.navigator, "userActivation", None)
        if not hasattr(js, "AudioContext") or (activation and not activation.hasBeenActive):
            return
        audio = self._audio = self._audio or js.AudioContext.new()
        self.wake()
        for note in notes:
            start = audio.currentTime + note.start
            tone, loudness = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = note.hertz
            loudness.gain.setValueAtTime(SILENCE, start)
            loudness.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
            loudness.gain.exponentialRampToValueAtTime(SILENCE, start + note.seconds)
            tone.connect(loudness).connect(audio.destination)
            tone.start(start)
            tone.stop(start + note.seconds)
