"""Rations pictures where each one is a message of its own."""

import math

from delvebot._model.posts import Delivered, Draft, Drawing

_POSITIONS_A_PICTURE = 4
# A usual picture may go on credit, so that it comes when it is wanted and not by the count.
_CREDIT_NEEDED = {
    "extra": _POSITIONS_A_PICTURE,
    "low": _POSITIONS_A_PICTURE,
    "normal": 1,
    "high": -math.inf,
}


def open_table(after: Delivered) -> None:
    after.picture_credit = 0
    after.live_picture = 0


def count_position(after: Delivered) -> None:
    after.picture_credit = min(after.picture_credit + 1, _POSITIONS_A_PICTURE)


def picture_drafts(drawing: Drawing, after: Delivered, *, at_once: bool) -> list[Draft]:
    """The picture, if it is due. `after` is charged for it."""
    is_new = drawing.checksum != after.live_picture
    if not (at_once or (is_new and after.picture_credit >= _CREDIT_NEEDED[drawing.need])):
        return []
    after.picture_credit = max(after.picture_credit - _POSITIONS_A_PICTURE, -_POSITIONS_A_PICTURE)
    after.live_picture = drawing.checksum
    return [Draft([], drawing=drawing)]
