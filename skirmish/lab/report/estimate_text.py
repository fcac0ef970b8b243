"""Estimates as they are written, in the terminal, the report and the window alike."""

from math import isfinite

from skirmish.lab.stats.estimates import Estimate


def _signed(number: float, decimals: int) -> str:
    if not isfinite(number):
        return "any"
    return f"{number or 0:+.{decimals}f}".replace("-", "−")


def rate_interval(rate: Estimate) -> str:
    return f"{100 * rate.low:.1f}–{rate.high:.1%}"


def rate_text(rate: Estimate) -> str:
    """45.2% (42.1–48.3%)"""
    return f"{rate.value:.1%} ({rate_interval(rate)})"


def rounds_text(rounds: Estimate) -> str:
    """6.4 ± 0.2, or 0.1 (0.0–0.5) where the interval is lopsided."""
    value, low, high = rounds
    if not isfinite(high):
        return f"{value:.1f}"
    lopsided = high - value > 1.5 * (value - low) and high - low >= 0.1
    return f"{value:.1f} ({low:.1f}–{high:.1f})" if lopsided else f"{value:.1f} ± {rounds.margin:.1f}"


def gap_text(gap: Estimate, scale: int = 1) -> str:
    """+4.1 (+1.2 to +7.0). A `scale` of 100 gives a difference of rates in percentage points."""
    # A real difference must not seem to reach zero.
    decimals = 2 if not gap.is_noise and min(abs(gap.low), abs(gap.high)) * scale < 0.05 else 1
    value, low, high = (_signed(scale * number, decimals) for number in gap)
    return f"{value} ({low} to {high})"
