"""The two kinds of `Chance`: one that writes its outcomes down, and one that reads them back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from delvebot._contracts.game import OutcomeT
from delvebot._model.table import Outcome


class RecordingChance:
    """Live luck, which adds each outcome to a list."""

    def __init__(self, random: Random, outcomes: list[Outcome]) -> None:
        self._random = random
        self._outcomes = outcomes

    def pick(self, outcomes: Sequence[OutcomeT]) -> OutcomeT:
        outcome = self._random.choice(outcomes)
        self._outcomes.append(outcome)
        return outcome

    def roll(self, faces: Sequence[OutcomeT], dice: int) -> list[OutcomeT]:
        return self._noted(self._random.choices(faces, k=dice))

    def shuffle(self, cards: Sequence[OutcomeT]) -> list[OutcomeT]:
        return self._noted(self._random.sample(cards, len(cards)))

    def _noted(self, outcome: list[OutcomeT]) -> list[OutcomeT]:
        self._outcomes.append([*outcome])
        return outcome


class WrongChance(Exception):
    """A recorded outcome is missing, or could not have happened."""


class RecordedChance:
    """A record's outcomes, each checked as it is read back."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._outcomes = outcomes
        self.used = 0

    def pick(self, outcomes: Sequence[OutcomeT]) -> OutcomeT:
        outcome: OutcomeT = self._next("one of", outcomes, lambda got: got in outcomes)
        return outcome

    def roll(self, faces: Sequence[OutcomeT], dice: int) -> list[OutcomeT]:
        def fits(got: Outcome) -> bool:
            return isinstance(got, list) and len(got) == dice and all(f in faces for f in got)

        return list(self._next(f"a list of {dice} from", faces, fits))

    def shuffle(self, cards: Sequence[OutcomeT]) -> list[OutcomeT]:
        def fits(got: Outcome) -> bool:
            return isinstance(got, list) and sorted(got, key=repr) == sorted(cards, key=repr)

        return list(self._next("a list, in any order, of", cards, fits))

    def _next(self, kind: str, among: Sequence[object], fits: Callable[[Outcome], bool]) -> Any:
        missing = self.used == len(self._outcomes)
        if missing or not fits(self._outcomes[self.used]):
            wanted = among if isinstance(among, range) else ", ".join(map(str, among))
            fault = "missing" if missing else "impossible"
            raise WrongChance(f"chance[{self.used}] is {fault}: it must be {kind} {wanted}")
        self.used += 1
        return self._outcomes[self.used - 1]
