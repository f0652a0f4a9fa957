"""A small neural network, evaluated in plain Python."""

from array import array
from collections.abc import Iterable, Sequence
from operator import mul
from struct import pack, unpack

FIRST = 128
SECOND = 64
OUTPUTS = 32
_SECOND_STARTS = (SECOND + 1) * OUTPUTS
_FIRST_STARTS = _SECOND_STARTS + (FIRST + 1) * SECOND


class Network:
    """Two hidden layers. The weights hold a row for each feeding unit, the last layer's first."""

    def __init__(self, packed: bytes) -> None:
        self.weights = unpacked(packed)

    def outputs(self, active_inputs: Iterable[int]) -> list[float]:
        rows = self._rows(active_inputs, _FIRST_STARTS, FIRST)
        first = [sum(column) for column in zip(*rows, strict=True)]
        second = self._feed(first, _SECOND_STARTS, SECOND)
        return self._feed(second, 0, OUTPUTS)

    def _feed(self, sums: Sequence[float], start: int, width: int) -> list[float]:
        """Only the units above 0 count. One more is always 1, for the bias."""
        active = {unit: value for unit, value in enumerate([*sums, 1.0]) if value > 0}
        columns = zip(*self._rows(active, start, width), strict=True)
        return [sum(map(mul, active.values(), column)) for column in columns]

    def _rows(self, units: Iterable[int], start: int, width: int) -> list[Sequence[float]]:
        return [self.weights[start + unit * width : start + (unit + 1) * width] for unit in units]


def weight_count(inputs: int) -> int:
    return _FIRST_STARTS + inputs * FIRST


def packed(numbers: Sequence[float]) -> bytes:
    """As little-endian 16-bit floats."""
    return pack(f"<{len(numbers)}e", *numbers)


def unpacked(data: bytes) -> "array[float]":
    return array("f", unpack(f"<{len(data) // 2}e", data))
