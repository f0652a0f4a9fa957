"""Moves, tapped or typed."""

from dataclasses import replace

from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.text import Text, Typed, join
from delvebot._tables import seating
from delvebot._tables.screens import table_screen
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold, matches, near_misses
from delvebot._words.wording import _

_MOST_SUGGESTIONS = 6

_Spellings = dict[str, list[str]]


async def page(context: CommandContext, words: str) -> None:
    _turn_page(context, words)


def begins_a_move(context: CommandContext, word: str) -> bool:
    """Whether the sender has such a move now. It then wins over a plugin's command."""
    legal = _legal(context.session, context.my_seats) if context.session else {}
    return any(move.partition(" ")[0] == word for move in legal)


def _turn_page(context: CommandContext, words: str) -> None:
    session = context.seated()
    if session.table.phase == "playing" and not _legal(session, context.my_seats):
        raise Refusal(whose_turn(session))
    session.turn_page(words)


async def undo(context: CommandContext, _words: str) -> None:
    session = context.seated()
    table = session.table
    if not session.game.can_undo:
        raise Refusal(_("In this game a move cannot be taken back."))
    if not table.undoable:
        raise Refusal(_("Nothing to take back: a roll, a draw or a computer's move is final."))
    seat = table.moves[-1][0]
    if seat not in context.my_seats:
        raise Refusal(_("Only {player} can take the last move back.", player=session.names([seat])))
    context.require_fresh(seat)
    session.undo()


def tapped_move(context: CommandContext, move: str) -> None:
    session = context.seated()
    legal = _legal(session, context.my_seats)
    if move not in legal:
        mine = set(context.my_seats) & set(session.awaited)
        raise Refusal(STALE if mine or not session.awaited else whose_turn(session))
    context.require_fresh(legal[move])
    _make(context, session, legal[move], move)


def typed_move(context: CommandContext, typed: str) -> bool:
    """Make the move that was meant, or refuse with advice. False if it looks like no move."""
    session = context.at_table() if context.candidates else context.session
    if not (session and session.table.phase == "playing"):
        return False
    legal = _legal(session, context.my_seats)
    if (exact := " ".join(typed.lower().split())) in legal:
        _make(context, session, legal[exact], exact)
        return True
    spellings, pages = _spellings(context, session, legal)
    found = matches(typed, spellings)
    own = [move for move in found if move in legal]
    if len(own) == 1:
        _make(context, session, legal[own[0]], own[0])
        return True
    if legal and len(named := matches(typed, pages)) == 1:
        _turn_page(context, named[0].removeprefix("page "))
        return True
    if not set(context.my_seats) & set(session.awaited) and not own:
        if found:
            raise Refusal(whose_turn(context.seated()))
        return False
    if own:
        raise Refusal(_("Which one? {moves}", moves=_listed(own)))
    seat = next(seat for seat in session.awaited if seat in context.my_seats)
    english = fold(vocabulary(session.game, context.reader.language).in_english(typed))
    view = session.view(seat)
    if why := session.game.refusal(view, fold(typed)) or session.game.refusal(view, english):
        raise Refusal(why)
    if close := near_misses(typed, {move: spellings[move] for move in legal}):
        raise Refusal(_("Did you mean {moves}?", moves=_listed(close)))
    return False


def _make(context: CommandContext, session: TableSession, seat: int, move: str) -> None:
    seating.welcome_back(session, context.player)
    seating.resume(session)
    session.move(seat, move)


def _legal(session: TableSession, seats: list[int]) -> dict[str, int]:
    """Each legal move, with the first of these seats that may make it."""
    if session.table.phase != "playing":
        return {}
    awaited = session.awaited
    ordered = sorted(seats, key=lambda seat: (seat in awaited, -seat))
    return {move: seat for seat in ordered for move in session.game.moves(session.state, seat)}


def _spellings(
    context: CommandContext, session: TableSession, legal: dict[str, int]
) -> tuple[_Spellings, _Spellings]:
    """Of moves, and of pages. Labels come from the public board, so no secret shapes an answer."""
    reader = context.reader
    words = vocabulary(session.game, reader.language)
    english = replace(reader, language="en")
    spellings = {move: [*{move, words.translated(move)}] for move in legal}
    pages: _Spellings = {}
    for row in table_screen(session, context.chat).choices:
        for choice in row:
            labels = [*{reader.say(choice.label), english.say(choice.label)}]
            if choice.move.startswith("page "):
                pages[choice.move] = labels
            else:
                spellings.setdefault(choice.move, [choice.move]).extend(labels)
    return spellings, pages


def whose_turn(session: TableSession) -> Text:
    return _("Not now: it's the turn of {players}.", players=session.names(session.awaited))


def _listed(moves: list[str]) -> Text:
    more = ["…"] if len(moves) > _MOST_SUGGESTIONS else []
    return join(", ", [*map(Typed, moves[:_MOST_SUGGESTIONS]), *more])
