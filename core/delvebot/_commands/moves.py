"""Moves, tapped or typed."""

from dataclasses import replace

from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._commands.pages import open_page
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.text import Text, Typed, join
from delvebot._tables import seating
from delvebot._tables.screens import public_choices
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold, matches, near_misses
from delvebot._words.wording import _

_MOST_SUGGESTIONS = 6

_Spellings = dict[str, list[str]]


def begins_a_move(context: CommandContext, word: str) -> bool:
    """Whether the sender has such a move now. It then wins over a plugin's command."""
    legal = _legal(context.session, context.my_seats) if context.session else {}
    return any(move.partition(" ")[0] == word for move in legal)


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
    if not context.is_from_page:
        session.serve_in_chat(context.player)  # A refusal too must come with a board to play by.
    legal = _legal(session, context.my_seats)
    if move not in legal:
        raise Refusal(_why_not_tapped(context, session, move))
    context.require_fresh(legal[move])
    _make(context, session, legal[move], move)


def typed_move(context: CommandContext, typed: str) -> bool:
    """Make the move that was meant, or refuse with advice. False if it looks like no move."""
    session = context.at_table() if context.candidates else context.session
    if not (session and session.table.phase == "playing"):
        return False
    legal = _legal(session, context.my_seats)
    exact = " ".join(typed.lower().split())
    if exact in legal:
        _make(context, session, legal[exact], exact)
        return True

    spellings, pages = _spellings(context, session, legal)
    found = matches(typed, spellings)
    own = [move for move in found if move in legal]
    if len(own) == 1:
        _make(context, session, legal[own[0]], own[0])
        return True

    awaited = bool(context.sender) and session.awaits(context.player)
    if found and not (own or awaited):
        raise Refusal(whose_turn(context.seated()))
    named = matches(typed, pages) if context.my_seats else []
    if len(named) == 1:
        open_page(context, named[0].removeprefix("page "))
        return True
    if own:
        raise Refusal(_("Which one? {moves}", moves=_listed(own)))
    if awaited:
        _advise(context, session, typed, {move: spellings[move] for move in legal})
    return False


def _why_not_tapped(context: CommandContext, session: TableSession, move: str) -> Text:
    if not session.awaited:
        return STALE
    # Button data can be made up, so only a move on the public board is traced to its owner.
    is_public = any(c.move == move for row in public_choices(session, context.chat) for c in row)
    owners = [seat for seat in session.awaited if is_public and move in session.moves(seat)]
    if owners and len(owners) < len(session.awaited):
        return _("That button is for {players}.", players=session.names(owners))
    seat = session.seat_of(context.player)
    if seat is None or seat not in session.awaited:
        return whose_turn(session)
    context.require_fresh(seat)
    # The button is fresh, so another seat has got there first.
    return session.game.refusal(session.view(None), fold(move)) or STALE


def _advise(context: CommandContext, session: TableSession, typed: str, legal: _Spellings) -> None:
    """Refuse with the game's reason or the nearest moves, if the words look like a move."""
    view = session.view(session.seat_of(context.player))
    english = fold(vocabulary(session.game, context.reader.language).in_english(typed))
    for words in dict.fromkeys([fold(typed), english]):
        if why := session.game.refusal(view, words):
            raise Refusal(why)
    if close := near_misses(typed, legal):
        raise Refusal(_("Did you mean {moves}?", moves=_listed(close)))


def _make(context: CommandContext, session: TableSession, seat: int, move: str) -> None:
    seating.welcome_back(session, context.player)
    seating.resume(session)
    if not context.is_from_page:
        _follow_to_chat(context, session)
    session.move(seat, move)


def _follow_to_chat(context: CommandContext, session: TableSession) -> None:
    session.serve_in_chat(context.player)
    if context.chat.private:
        session.open_private_board(context.player)
        if context.can.edits:
            session.request_board(context.chat, fresh=False)
    elif not context.can.edits:
        # Each board is a message there, so a player gets theirs only where they last moved.
        session.close_private_board(context.player, tell=False)
    session.moved_in = context.chat


def _legal(session: TableSession, seats: list[int]) -> dict[str, int]:
    """Each legal move, with the first of these seats that may make it."""
    awaited = session.awaited
    ordered = sorted(seats, key=lambda seat: (seat in awaited, -seat))
    return {move: seat for seat in ordered for move in session.moves(seat)}


def _spellings(
    context: CommandContext, session: TableSession, legal: dict[str, int]
) -> tuple[_Spellings, _Spellings]:
    """Of moves, and of pages. Labels come from the public board, so no secret shapes an answer."""
    reader = context.reader
    words = vocabulary(session.game, reader.language)
    english = replace(reader, language="en")
    spellings = {move: [*{move, words.translated(move)}] for move in legal}
    pages: _Spellings = {}
    for row in public_choices(session, context.chat):
        for choice in row:
            labels = [*{reader.say(choice.label), english.say(choice.label)}]
            if not choice.move.startswith("page "):
                spellings.setdefault(choice.move, [choice.move]).extend(labels)
            elif choice.seat is None or choice.seat in context.my_seats:
                pages[choice.move] = labels
    return spellings, pages


def whose_turn(session: TableSession) -> Text:
    return _("Not now: it's the turn of {players}.", players=session.names(session.awaited))


def _listed(moves: list[str]) -> Text:
    more = ["…"] if len(moves) > _MOST_SUGGESTIONS else []
    return join(", ", [*map(Typed, moves[:_MOST_SUGGESTIONS]), *more])
