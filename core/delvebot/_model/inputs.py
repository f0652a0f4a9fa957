"""An input that is acknowledged before it has been handled."""

from typing import Self

from delvebot._contracts.incoming import Arrived, Incoming, Left, Moved, Said, Tapped
from delvebot._model.stored import Stored


class ParkedInput(Stored):
    """When it came, and the input in the one field of its kind."""

    at: float
    said: Said | None = None
    tapped: Tapped | None = None
    arrived: Arrived | None = None
    left: Left | None = None
    moved: Moved | None = None

    @classmethod
    def of(cls, incoming: Incoming, at: float) -> Self:
        return cls(
            at,
            said=incoming if isinstance(incoming, Said) else None,
            tapped=incoming if isinstance(incoming, Tapped) else None,
            arrived=incoming if isinstance(incoming, Arrived) else None,
            left=incoming if isinstance(incoming, Left) else None,
            moved=incoming if isinstance(incoming, Moved) else None,
        )

    @property
    def incoming(self) -> Incoming:
        kinds = (self.said, self.tapped, self.arrived, self.left, self.moved)
        return next(incoming for incoming in kinds if incoming)
