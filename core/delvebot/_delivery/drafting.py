"""Lays a board or a note out as the messages that a network can take."""

from delvebot._contracts.text import Span
from delvebot._contracts.transport import Button, Capabilities
from delvebot._delivery.choices import keyboard, menu
from delvebot._model.posts import Board, Draft, Note, Prompt, Rows
from delvebot._words import fitting
from delvebot._words.fitting import joined


def board_draft(
    board: Board, held: list[Span], story: list[Span], asides: list[Span], can: Capabilities
) -> Draft:
    """`held` goes on top. The news goes last, nearest the choices, unless the game is over."""
    drawing = board.drawing if can.caption else None
    sketch = board.drawing.instead if board.drawing and not drawing else []
    news = joined("\n", [story, asides])
    if board.final:
        spans = joined("\n\n", [held, news, board.spans, sketch])
        return Draft(spans, drawing=drawing, awaited=board.awaited)
    spans = joined("\n\n", [held, sketch, board.spans, news])
    prompt = Prompt(board.table, board.step, [b.data for row in board.choices for b in row])
    return Draft(spans, drawing=drawing, awaited=board.awaited, prompt=prompt)


def fits(draft: Draft, board: Board, can: Capabilities) -> bool:
    """Whether it goes in one message."""
    limit = can.caption if draft.drawing else can.text
    return fitting.size(_with_menu(draft.spans, board.choices, board.shortcuts, can)) <= limit


def note_parts(note: Note, spans: list[Span], can: Capabilities) -> list[Draft]:
    file_refused = note.file is not None and not can.files
    draft = Draft(note.instead) if file_refused else Draft(spans, file=note.file)
    if can.buttons:
        return parts(draft, [[button] for button in note.shortcuts], [], can)
    return parts(draft, [], note.shortcuts, can)


def parts(whole: Draft, choices: Rows, shortcuts: list[Button], can: Capabilities) -> list[Draft]:
    """The message with its choices, in as many parts as it takes."""
    *leading, last = fitting.split(_with_menu(whole.spans, choices, shortcuts, can), can.text)
    whole.spans = last
    whole.buttons = keyboard(choices, shortcuts, can) if can.buttons else choices
    if leading and whole.place == "over":
        whole.place = "instead"
    return [*map(Draft, leading), whole]


def _with_menu(
    spans: list[Span], choices: Rows, shortcuts: list[Button], can: Capabilities
) -> list[Span]:
    if can.buttons:
        return spans
    return joined("\n\n", [spans, menu(choices, shortcuts, can)])
