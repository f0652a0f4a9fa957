"""Moves, tapped or typed."""

from dataclasses import replace

from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._commands.pages import open_page
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.game import Blank
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Text, Typed, join
from delvebot._model.buttons import fits_a_button
from delvebot._tables import phases, seating
from delvebot._tables.screens import public_choices
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold, matches, near_misses
from delvebot._words.wording import _

_MOST_SUGGESTIONS = 6

_Spellings = dict[str, list[str]]


def begins_a_move(context: CommandContext, word: str) -> bool:
    """Whether the sender has such a move now. It then wins over a plugin's command."""
    session = context.session
    if not session or phases.hides_from(session, context.chat):
        return False
    verbs = [move.partition(" ")[0] for move in _legal(session, context.my_seats)]
    return word in verbs or word in _blanks(session, context.my_seats)


def require_open_choice(context: CommandContext, session: TableSession) -> None:
    """Call it before anything whose answer depends on what the sender may choose."""
    if phases.hides_from(session, context.chat) and not context.is_from_page:
        raise Refusal(
            _("🔒 Choices are secret just now. If you have one, it is in our private chat.")
        )


async def undo(context: CommandContext, _words: str) -> None:
    session = context.seated()
    table = session.table
    if not session.game.can_undo:
        raise Refusal(_("In this game a move cannot be taken back."))
    require_open_choice(context, session)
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
    require_open_choice(context, session)
    legal = _legal(session, context.my_seats)
    if move not in legal and _fill_blank(context, session, move):
        return
    if move not in legal:
        raise Refusal(_why_not_tapped(context, session, move))
    context.require_fresh(legal[move])
    _make(context, session, legal[move], move)


def typed_move(context: CommandContext, typed: str) -> bool:
    """Make the move that was meant, or refuse with advice. False if it looks like no move."""
    session = context.at_table() if context.candidates else context.session
    if not (session and session.table.phase == "playing"):
        return False
    if phases.hides_from(session, context.chat):
        english = vocabulary(session.game, context.reader.language).in_english(typed)
        if english.partition(" ")[0] in session.game.words:
            require_open_choice(context, session)
        return False
    legal = _legal(session, context.my_seats)
    exact = _with_mention(context, session, " ".join(typed.lower().split()))
    if exact in legal:
        _make(context, session, legal[exact], exact)
        return True
    return _fill_blank(context, session, exact) or _make_closest(context, session, typed, legal)


def _make_closest(
    context: CommandContext, session: TableSession, typed: str, legal: dict[str, int]
) -> bool:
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


def _fill_blank(context: CommandContext, session: TableSession, typed: str) -> bool:
    """False if the first word is no blank's. The rest is the player's own, and never completed."""
    first, *rest = typed.lower().split()
    verb = vocabulary(session.game, context.reader.language).in_english(first)
    if not (found := _blanks(session, context.my_seats).get(verb)):
        return False
    seat, blank = found
    move = " ".join([verb, *rest])
    if not (fits_a_button(move) and move.isprintable() and blank.takes(move)):
        why = session.game.refusal(session.view(seat), move)
        raise Refusal(why or _("That does not fit here: {what}", what=blank.label))
    context.require_fresh(seat)
    _make(context, session, seat, move)
    return True


def _blanks(session: TableSession, seats: list[int]) -> dict[str, tuple[int, Blank]]:
    return {blank.verb: (seat, blank) for seat in seats for blank in session.blanks(seat)}


def _with_mention(context: CommandContext, session: TableSession, typed: str) -> str:
    """`vote @bob` means that very person, whatever they are called at the table."""
    mentions = context.message.mentions if context.message else ()
    seats = session.table.seats_of(Player(context.chat.network, mentions[0])) if mentions else []
    if len(mentions) != 1 or not seats:
        return typed
    verb = vocabulary(session.game, context.reader.language).in_english(typed.partition(" ")[0])
    named = f"{verb} #{seats[0] + 1}"
    return named if named in _legal(session, context.my_seats) else typed


def _with_names(session: TableSession, move: str) -> str:
    names = {f"#{number}": seat.name for number, seat in enumerate(session.table.seats, 1)}
    return " ".join(names.get(word, word) for word in move.split(" "))


def _why_not_tapped(context: CommandContext, session: TableSession, move: str) -> Text:
    if not session.openly_awaited:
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
    for forms in spellings.values():
        forms += [_with_names(session, form) for form in forms if "#" in form]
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
    if session.is_hidden:
        return _("You have nothing to choose just now.")
    return _("Not now: it's the turn of {players}.", players=session.names(session.awaited))


def _listed(moves: list[str]) -> Text:
    more = ["…"] if len(moves) > _MOST_SUGGESTIONS else []
    return join(", ", [*map(Typed, moves[:_MOST_SUGGESTIONS]), *more])
