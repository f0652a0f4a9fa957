"""The same luck with one small change: two cards swapped, or one die turned."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from delvebot._contracts.game import Chance, Step

T = TypeVar("T")

_MOST_CHANGES = 120
_OTHER_OUTCOMES = 3


class _Luck:
    """Each call has a seed of its own, so that a change to one leaves the others as they were."""

    def __init__(self, seed: str, changed: dict[int, list[Any]]) -> None:
        self._seed = seed
        self._changed = changed
        self.alternatives: list[list[list[Any]]] = []
        """For each call, outcomes that are close to the one that it had."""

    def pick(self, outcomes: Sequence[T]) -> T:
        return self.roll(outcomes, 1)[0]

    def roll(self, faces: Sequence[T], dice: int) -> list[T]:
        random = self._random()
        rolled = random.choices(faces, k=dice)
        others = random.sample(faces, min(len(faces), _OTHER_OUTCOMES))
        turned = [[*rolled[:n], face, *rolled[n + 1 :]] for n in range(dice) for face in others]
        return self._outcome(rolled, turned)

    def shuffle(self, cards: Sequence[T]) -> list[T]:
        order = self._random().sample(cards, len(cards))
        # Whichever end is dealt from, each card changes places with one at the other.
        swaps = [_swapped(order, n, end) for n in range(len(order)) for end in (0, -1)]
        return self._outcome(order, swaps)

    def _random(self) -> Random:
        return Random(f"{self._seed} {len(self.alternatives)}")

    def _outcome(self, usual: list[T], near: list[list[T]]) -> list[T]:
        call = len(self.alternatives)
        self.alternatives.append([outcome for outcome in near if outcome != usual])
        return self._changed.get(call, usual)


def with_other_luck(
    act: Callable[[Chance], Step[Any, Any]], seed: str
) -> Iterator[list[Step[Any, Any]]]:
    """Pairs of steps whose states differ by one small change of luck. None if `act` takes none."""
    luck = _Luck(seed, {})
    real = act(luck)
    changes = [{call: each} for call, near in enumerate(luck.alternatives) for each in near]
    for change in Random(seed).sample(changes, min(len(changes), _MOST_CHANGES)):
        other = act(_Luck(seed, change))
        if other.state != real.state:
            yield [real, other]


def _swapped(cards: list[T], one: int, other: int) -> list[T]:
    swapped = [*cards]
    swapped[one], swapped[other] = cards[other], cards[one]
    return swapped
