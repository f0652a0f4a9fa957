"""A small neural network, evaluated in plain Python."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from delvebot_welcome._computer.features import INPUTS

Signal: TypeAlias = Iterable[tuple[int, float]]
"""The units of a layer that are not 0, with their values."""

_FIRST = 128
_SECOND = 64
_OUTPUTS = 32
_SECOND_STARTS = (_SECOND + 1) * _OUTPUTS
_FIRST_STARTS = _SECOND_STARTS + (_FIRST + 1) * _SECOND
WEIGHTS = _FIRST_STARTS + INPUTS * _FIRST


def outputs(weights: Sequence[float], active_inputs: Iterable[int]) -> list[float]:
    """Two hidden layers. The weights hold a row for each feeding unit, the last layer's first."""
    first = _feed(((unit, 1.0) for unit in active_inputs), weights, _FIRST_STARTS, _FIRST)
    second = _feed(_rectified(first), weights, _SECOND_STARTS, _SECOND)
    return _feed(_rectified(second), weights, 0, _OUTPUTS)


def _feed(signal: Signal, weights: Sequence[float], start: int, width: int) -> list[float]:
    sums = [0.0] * width
    for unit, value in signal:
        row = weights[start + unit * width : start + (unit + 1) * width]
        sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
    return sums


def _rectified(sums: Sequence[float]) -> Signal:
    """With one more unit that is always 1, for the bias."""
    return [(unit, value) for unit, value in enumerate([*sums, 1.0]) if value > 0]
