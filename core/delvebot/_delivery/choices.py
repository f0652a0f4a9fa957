"""Shows choices as a network can: as buttons, or as numbered lines."""

from delvebot._contracts.text import Span
from delvebot._contracts.transport import Button, Capabilities
from delvebot._delivery.numbering import Numbering
from delvebot._model.posts import Rows
from delvebot._words.fitting import joined


def keyboard(choices: Rows, shortcuts: list[Button], can: Capabilities) -> Rows:
    """Rows within the network's limits. What does not fit can still be typed."""
    if can.rows:
        return _packed([list(row) for row in choices if row], shortcuts, can)
    room = can.buttons
    rows: Rows = []
    for row in (*choices, shortcuts):
        shown = row[:room]
        room -= len(shown)
        rows += (shown[start : start + can.row] for start in range(0, len(shown), can.row))
    return rows


def _packed(choices: Rows, shortcuts: list[Button], can: Capabilities) -> Rows:
    """For a network with few rows. A row's first button and the last row lead to all the rest."""
    room = min(can.buttons, can.rows * can.row)
    while sum(map(len, choices)) > room:
        longest = max(reversed(choices[:-1] or choices), key=len)
        longest.pop(min(1, len(longest) - 1))
        choices = [row for row in choices if row]
    rows = [*choices, shortcuts[: room - sum(map(len, choices))]]
    whole = [row[start : start + can.row] for row in rows for start in range(0, len(row), can.row)]
    while len(whole) > can.rows:
        place = min(range(len(whole) - 1), key=lambda n: len(whole[n]) + len(whole[n + 1]))
        if len(whole[place]) + len(whole[place + 1]) > can.row:
            buttons = [button for row in whole for button in row]
            return [buttons[start : start + can.row] for start in range(0, len(buttons), can.row)]
        whole[place : place + 2] = [whole[place] + whole[place + 1]]
    return whole


def menu(numbering: Numbering) -> list[Span]:
    """A board's choices as numbered lines."""

    def entry(button: Button) -> list[Span]:
        number = numbering.numbers[button.move]
        return [Span(f"{number})", "bold"), Span(f" {_menu_label(button)}")]

    return joined("\n", (joined("   ", map(entry, row)) for row in numbering.board.choices))


def commands(shortcuts: list[Button], prefix: str, separator: str) -> list[Span]:
    """Shortcuts as commands to type."""
    typed = ([Span(f"{b.label}: "), Span(prefix + b.move, "code")] for b in shortcuts)
    return joined(separator, typed)


def _menu_label(button: Button) -> str:
    """An entry that only opens a page must not read like a move."""
    is_marked = any(sign in button.label for sign in "…«»")
    return f"{button.label}…" if button.move.startswith("page ") and not is_marked else button.label
