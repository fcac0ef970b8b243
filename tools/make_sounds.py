"""Synthesise the sound effects in assets/sounds: `uv run python tools/make_sounds.py`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from skirmish.content.folders import ASSETS

Signal = NDArray[np.float64]

RATE = 22050


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def struck(signal: Signal) -> Signal:
    """Starts at once and dies away by its end."""
    return signal * np.geomspace(1, 0.0025, len(signal))


def swelling(signal: Signal) -> Signal:
    return signal * np.hanning(len(signal))


def noise(seconds: float, pitch: float, octaves: float = 1) -> Signal:
    """Noise in a band around a pitch."""
    white = np.random.default_rng(round(pitch)).normal(size=len(times(seconds)))
    frequencies = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.fft.irfft(
        np.fft.rfft(white) * np.exp(-((np.log2(frequencies / pitch) / octaves) ** 2)), len(white)
    )
    return band / float(np.abs(band).max())


def glide(seconds: float, start: float, end: float) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(times(seconds)))) / RATE)


def ringing(seconds: float, pitch: float, partials: tuple[float, ...]) -> Signal:
    """Something struck or plucked: its higher partials are quieter and die sooner."""
    t = times(seconds)
    waves = [
        np.sin(2 * np.pi * pitch * p * t) * np.exp(-t / seconds * n) / (n + 1) for n, p in enumerate(partials)
    ]
    return struck(np.sum(waves, axis=0))


def horn(seconds: float, pitch: float) -> Signal:
    """Brass brightens as it gets louder."""
    t = times(seconds)
    breath = np.minimum(t / 0.035, 1) * np.minimum((seconds - t) / (seconds * 0.45), 1)
    phase = 2 * np.pi * pitch * t + 0.25 * np.sin(2 * np.pi * 5.5 * t)
    return mix(*((0, np.sin(n * phase) * breath ** (1 + n / 2) / n**1.3) for n in range(1, 9)))


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Each signal starts at its own time, in seconds."""
    whole = np.zeros(max(round(start * RATE) + len(signal) for start, signal in parts))
    for start, signal in parts:
        whole[round(start * RATE) :][: len(signal)] += signal
    return whole


def echoing(signal: Signal) -> Signal:
    return mix((0, signal), (0.061, signal * 0.25), (0.137, signal * 0.14), (0.223, signal * 0.07))


def knock(seconds: float, pitch: float) -> Signal:
    return ringing(seconds, pitch, (1, 1.58, 2.31)) + 0.7 * struck(noise(seconds, pitch * 2))


def thud(seconds: float, pitch: float) -> Signal:
    return struck(glide(seconds, pitch, pitch / 3) + 0.8 * noise(seconds, pitch * 3, 1.5))


def whoosh(seconds: float, start: float, end: float) -> Signal:
    blend = np.linspace(0, 1, len(times(seconds)))
    return swelling(noise(seconds, start, 0.6) * (1 - blend) + noise(seconds, end, 0.6) * blend)


def crackle(seconds: float, count: int, pitch: float) -> Signal:
    scatter = np.random.default_rng(count)
    snaps = [
        struck(noise(0.03, pitch * scatter.uniform(0.5, 1.6))) * scatter.uniform(0.2, 1) for _ in range(count)
    ]
    return mix(*zip(scatter.uniform(0, seconds, count), snaps, strict=True))


def creak(seconds: float, start: float, end: float) -> Signal:
    """Wood or rope that sticks and slips, so many times a second."""
    slips = np.diff(np.floor(np.cumsum(np.geomspace(start, end, len(times(seconds))) / RATE)), prepend=0)
    return swelling(np.convolve(slips, knock(0.02, 620))[: len(slips)])


def footfalls(count: int, gap: float, pitch: float, fading: float = 1) -> Signal:
    return mix(*((n * gap, knock(0.06, pitch * (1 + n % 2 / 6)) * fading**n) for n in range(count)))


def chimes(gap: float, *pitches: float) -> Signal:
    return mix(*((n * gap, ringing(0.55, pitch, (1, 2, 3.01))) for n, pitch in enumerate(pitches)))


def effects() -> dict[str, tuple[float, Signal]]:
    """Each effect, and its peak level. Those heard most often are the quietest."""
    bounces = ((0, 1500), (0.04, 1900), (0.12, 1400), (0.18, 2050), (0.24, 1600), (0.28, 1850), (0.31, 1500))
    clang = ringing(0.5, 1180, (1, 1.47, 2.09, 2.56, 3.39, 4.7))
    blast = np.tanh(3 * mix((0, thud(0.45, 150)), (0, struck(noise(0.14, 2200, 2)))))
    flames = mix((0, thud(0.5, 110)), (0, whoosh(0.6, 900, 250)), (0.1, 0.4 * crackle(0.55, 18, 3000)))
    rising = [(n * 0.13, horn(0.16, pitch)) for n, pitch in enumerate((262, 330, 392))]
    falling = [(n * 0.3, horn(0.36, pitch)) for n, pitch in enumerate((262, 233, 208))]
    return {
        "step": (0.22, mix((0, knock(0.06, 260)), (0, 0.4 * struck(noise(0.08, 1100))))),
        "click": (0.2, knock(0.035, 1100)),
        "dice": (0.38, mix(*((at, knock(0.05, pitch) * (1 - 2.2 * at)) for at, pitch in bounces))),
        "swing": (0.4, whoosh(0.2, 1700, 550)),
        "dodge": (0.32, mix((0, whoosh(0.18, 450, 1900)), (0.16, 0.4 * struck(noise(0.09, 700))))),
        "hit": (0.7, np.tanh(2 * mix((0, thud(0.2, 190)), (0, 0.6 * struck(noise(0.07, 2000)))))),
        "parry": (0.5, mix((0, clang), (0, struck(noise(0.05, 5000))))),
        "block": (0.65, mix((0, knock(0.2, 230)), (0, 0.25 * ringing(0.25, 720, (1, 1.7, 2.9))))),
        "bow": (
            0.5,
            mix((0, ringing(0.25, 175, (1, 2, 3, 4, 5, 6))), (0.03, 0.5 * whoosh(0.24, 3800, 1800))),
        ),
        "gunshot": (0.85, echoing(blast)),
        "misfire": (0.4, mix((0, knock(0.04, 1900)), (0.05, 0.5 * whoosh(0.32, 5200, 2400)))),
        "reload": (
            0.38,
            mix((0, 0.4 * whoosh(0.16, 1800, 3200)), (0.19, knock(0.05, 950)), (0.3, knock(0.05, 1700))),
        ),
        "spell-start": (
            0.38,
            echoing(swelling(glide(0.5, 300, 880) + glide(0.5, 453, 1326) + noise(0.5, 5000) / 2)),
        ),
        "spell-land": (0.6, echoing(mix((0, thud(0.3, 260)), (0, 0.5 * chimes(0.035, 1760, 1319, 932))))),
        "fire": (0.7, flames),
        "heal": (0.4, echoing(chimes(0.08, 523, 659, 784, 1047))),
        "fall": (
            0.65,
            mix((0, thud(0.22, 150)), (0.14, 0.5 * knock(0.1, 330)), (0.23, 0.25 * knock(0.08, 390))),
        ),
        "climb": (0.28, mix((0, footfalls(3, 0.15, 340)), (0.04, 0.3 * crackle(0.36, 9, 1500)))),
        "rope": (0.4, mix((0, 0.5 * creak(0.3, 45, 80)), (0.1, whoosh(0.55, 350, 1100)))),
        "plummet": (0.3, swelling(glide(0.45, 1100, 380)) * 0.4 + whoosh(0.45, 1500, 500)),
        "splash": (
            0.6,
            mix(
                (0, thud(0.2, 240)),
                (0.02, struck(noise(0.7, 2400, 1.6))),
                (0.2, 0.2 * crackle(0.5, 14, 1300)),
            ),
        ),
        "shove": (0.5, mix((0, thud(0.14, 170)), (0.05, 0.5 * whoosh(0.22, 900, 600)))),
        "barge": (
            0.75,
            mix((0, thud(0.3, 120)), (0, knock(0.22, 170)), (0.04, 0.4 * crackle(0.16, 7, 1400))),
        ),
        "door-open": (0.35, mix((0, knock(0.04, 1300)), (0.05, creak(0.36, 55, 130)))),
        "door-shut": (0.5, mix((0, thud(0.16, 140)), (0, knock(0.14, 200)), (0.07, 0.4 * knock(0.04, 1400)))),
        "flee": (0.35, footfalls(8, 0.08, 280, fading=0.78)),
        "horn": (0.5, echoing(mix((0, horn(0.16, 294)), (0.15, horn(0.12, 392)), (0.27, horn(0.5, 587))))),
        "crumple": (0.5, crackle(0.42, 55, 3400)),
        "waylay": (0.6, echoing(mix((0, thud(0.2, 170)), (0, horn(0.11, 440)), (0.11, horn(0.32, 622))))),
        "victory": (
            0.6,
            echoing(mix(*rising, *((0.42, 0.6 * horn(0.9, pitch)) for pitch in (330, 392, 523)))),
        ),
        "defeat": (
            0.5,
            echoing(mix(*falling, *((0.9, 0.6 * horn(0.9, pitch)) for pitch in (131, 156, 196)))),
        ),
    }


def write(path: Path, peak: float, signal: Signal) -> None:
    # Both ends fade over a moment, or the speaker would pop.
    position = np.arange(len(signal))
    faded = signal * np.minimum(position / 12, 1) * np.minimum(position[::-1] / 120, 1)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((faded / np.abs(faded).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    for name, (peak, signal) in effects().items():
        write(ASSETS / "sounds" / f"{name}.wav", peak, signal)
