"""Moves, tapped or typed."""

from dataclasses import replace

from delvebot._commands.context import STALE, Refusal, Visit
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.text import Text, Typed, join
from delvebot._tables import seating
from delvebot._tables.screens import table_screen
from delvebot._tables.session import Sitting
from delvebot._words.matching import fold, matches, near_misses
from delvebot._words.wording import _

_MOST_SUGGESTIONS = 6

_Spellings = dict[str, list[str]]


async def page(visit: Visit, words: str) -> None:
    _turn_page(visit, words)


def begins_a_move(visit: Visit, word: str) -> bool:
    """Whether the sender has such a move now. It then wins over a plugin's command."""
    legal = _legal(visit.sitting, visit.my_seats) if visit.sitting else {}
    return any(move.partition(" ")[0] == word for move in legal)


def _turn_page(visit: Visit, words: str) -> None:
    sitting = visit.seated()
    if sitting.table.phase == "playing" and not _legal(sitting, visit.my_seats):
        raise Refusal(whose_turn(sitting))
    if sitting.table.page != words:
        sitting.table.page = words
        sitting.touch()


async def undo(visit: Visit, _words: str) -> None:
    sitting = visit.seated()
    table = sitting.table
    if not sitting.game.can_undo:
        raise Refusal(_("In this game a move cannot be taken back."))
    if not table.undoable:
        raise Refusal(_("Nothing to take back: a roll, a draw or a computer's move is final."))
    seat = table.moves[-1][0]
    if seat not in visit.my_seats:
        raise Refusal(_("Only {player} can take the last move back.", player=sitting.names([seat])))
    visit.require_fresh(seat)
    sitting.undo()


def tapped_move(visit: Visit, move: str) -> None:
    sitting = visit.seated()
    legal = _legal(sitting, visit.my_seats)
    if move not in legal:
        mine = set(visit.my_seats) & set(sitting.awaited)
        raise Refusal(STALE if mine or not sitting.awaited else whose_turn(sitting))
    visit.require_fresh(legal[move])
    _make(visit, sitting, legal[move], move)


def typed_move(visit: Visit, typed: str) -> bool:
    """Make the move that was meant, or refuse with advice. False if it looks like no move."""
    sitting = visit.at_table() if visit.rivals else visit.sitting
    if not (sitting and sitting.table.phase == "playing"):
        return False
    legal = _legal(sitting, visit.my_seats)
    if (exact := " ".join(typed.lower().split())) in legal:
        _make(visit, sitting, legal[exact], exact)
        return True
    spellings, pages = _spellings(visit, sitting, legal)
    found = matches(typed, spellings)
    own = [move for move in found if move in legal]
    if len(own) == 1:
        _make(visit, sitting, legal[own[0]], own[0])
        return True
    if legal and len(named := matches(typed, pages)) == 1:
        _turn_page(visit, named[0].removeprefix("page "))
        return True
    if not set(visit.my_seats) & set(sitting.awaited) and not own:
        if found:
            raise Refusal(whose_turn(visit.seated()))
        return False
    if own:
        raise Refusal(_("Which one? {moves}", moves=_listed(own)))
    seat = next(seat for seat in sitting.awaited if seat in visit.my_seats)
    english = fold(vocabulary(sitting.game, visit.reader.language).in_english(typed))
    view = sitting.view(seat)
    if why := sitting.game.refusal(view, fold(typed)) or sitting.game.refusal(view, english):
        raise Refusal(why)
    if close := near_misses(typed, {move: spellings[move] for move in legal}):
        raise Refusal(_("Did you mean {moves}?", moves=_listed(close)))
    return False


def _make(visit: Visit, sitting: Sitting, seat: int, move: str) -> None:
    seating.welcome_back(sitting, visit.player)
    seating.resume(sitting)
    sitting.move(seat, move)


def _legal(sitting: Sitting, seats: list[int]) -> dict[str, int]:
    """Each legal move, with the first of these seats that may make it."""
    if sitting.table.phase != "playing":
        return {}
    awaited = sitting.awaited
    ordered = sorted(seats, key=lambda seat: (seat in awaited, -seat))
    return {move: seat for seat in ordered for move in sitting.game.moves(sitting.state, seat)}


def _spellings(
    visit: Visit, sitting: Sitting, legal: dict[str, int]
) -> tuple[_Spellings, _Spellings]:
    """Of moves, and of pages. Labels come from the public board, so no secret shapes an answer."""
    reader = visit.reader
    words, english = vocabulary(sitting.game, reader.language), replace(reader, language="en")
    spellings = {move: [*{move, words.translated(move)}] for move in legal}
    pages: _Spellings = {}
    for row in table_screen(sitting, visit.chat).choices:
        for choice in row:
            labels = [*{reader.say(choice.label), english.say(choice.label)}]
            if choice.move.startswith("page "):
                pages[choice.move] = labels
            else:
                spellings.setdefault(choice.move, [choice.move]).extend(labels)
    return spellings, pages


def whose_turn(sitting: Sitting) -> Text:
    return _("Not now: it's the turn of {players}.", players=sitting.names(sitting.awaited))


def _listed(moves: list[str]) -> Text:
    more = ["…"] if len(moves) > _MOST_SUGGESTIONS else []
    return join(", ", [*map(Typed, moves[:_MOST_SUGGESTIONS]), *more])
