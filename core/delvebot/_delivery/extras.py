"""Picks the picture for a message whose words would do without one."""

from msgspec import structs

from delvebot._contracts.text import Span
from delvebot._contracts.transport import Capabilities
from delvebot._model.posts import Board, Drawing
from delvebot._words import fitting


def merged(*drawings: Drawing | None) -> Drawing | None:
    """One picture of all their scenes, in the newest one's language and with its names."""
    present = [drawing for drawing in drawings if drawing]
    if not present:
        return None
    newest = present[-1]
    scenes = (drawing.scene for drawing in present if drawing.game == newest.game)
    return structs.replace(newest, scene=b"".join(scenes))


def for_story(drawing: Drawing | None, spans: list[Span], can: Capabilities) -> Drawing | None:
    """For a story that is a message of its own."""
    return drawing if fitting.size(spans) <= can.caption and not can.rationed else None


def for_board(board: Board, of_story: Drawing | None, can: Capabilities) -> Drawing | None:
    """A live board that is edited shows no story's picture, since no edit could take it off."""
    if board.drawing and not board.drawing.is_extra:
        return board.drawing
    if board.final:
        return merged(of_story, board.drawing)
    if can.rationed:
        return None
    return board.drawing if can.edits else merged(of_story, board.drawing)
