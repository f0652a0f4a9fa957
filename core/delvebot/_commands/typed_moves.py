"""Works out which move was typed, or what to tell a player whose words are none."""

from delvebot._commands import moves, spellings
from delvebot._commands.context import CommandContext, Refusal
from delvebot._commands.hidden_hands import SecretRefusal, advise_unnoticed, has_onlookers
from delvebot._commands.pages import open_page
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.game import THEN
from delvebot._contracts.results import Player
from delvebot._contracts.text import Text, Typed, join
from delvebot._tables import phases
from delvebot._tables.session import TableSession
from delvebot._words.matching import exact_matches, fold, matches, near_misses
from delvebot._words.wording import _

_MOST_SUGGESTIONS = 6


def is_a_move(context: CommandContext, typed: str) -> bool:
    """Whether the sender's words begin a move. That wins over a plugin's command."""
    session = context.session
    if not (session and context.my_seats and session.table.phase == "playing"):
        return False
    if phases.hides_from(session, context.chat):
        return False
    attempt = _Attempt(context, session, typed)
    word = fold(typed.split()[0])
    if has_onlookers(context):
        is_known = word in session.game.words and attempt.is_awaited
        return is_known or attempt.in_full() is not None
    verbs = [move.partition(" ")[0] for move in attempt.legal]
    return word in verbs or word in moves.blanks(context, session)


async def typed_move(context: CommandContext, typed: str) -> bool:
    """Make the move that was meant, or refuse with advice. False if it looks like no move."""
    session = context.at_table() if context.candidates else context.session
    if not (session and session.table.phase == "playing"):
        return False
    attempt = _Attempt(context, session, typed)
    if phases.hides_from(session, context.chat):
        if attempt.english.partition(" ")[0] in session.game.words:
            moves.require_open_choice(context, session)
        return False
    if found := attempt.in_full():
        moves.make(context, session, *found)
        return True
    if attempt.make_plan():
        return True
    if has_onlookers(context) and context.environment.public:
        return await _take_before_onlookers(context, session, attempt)
    return _take_openly(context, session, attempt)


def _take_openly(context: CommandContext, session: TableSession, attempt: "_Attempt") -> bool:
    refusal = SecretRefusal if session.has_secret_moves else Refusal
    if why := moves.why_not_filled(context, session, attempt.typed):
        raise refusal(why)
    found = matches(attempt.typed, spellings.of_moves(context, session, attempt.legal))
    if attempt.make_only_one_of(found):
        return True
    if found and not (attempt.is_awaited or attempt.legal.keys() & found):
        raise Refusal(moves.whose_turn(context.seated()))
    if attempt.open_page():
        return True
    if advice := attempt.advice():
        raise refusal(advice)
    return False


async def _take_before_onlookers(
    context: CommandContext, session: TableSession, attempt: "_Attempt"
) -> bool:
    """All that the group sees follows from the public board, and not from the sender's moves.

    So `play jade` is not completed, as that would tell that the player holds only one jade.
    """
    public = spellings.of_moves(context, session)
    found = matches(attempt.typed, public)
    if (len(found) == 1 and attempt.make_only_one_of(found)) or attempt.open_page():
        return True
    if not await context.check_flood_limit():
        return True

    advice = moves.why_not_filled(context, session, attempt.typed) or attempt.advice()
    is_meant = bool(found or near_misses(attempt.typed, public)) or attempt.sounds_like_a_move()
    if is_meant and attempt.is_awaited:
        raise SecretRefusal(advice or _("That is not one of your moves."))
    if advice:
        advise_unnoticed(context, advice)
    if is_meant:
        raise Refusal(moves.whose_turn(session))
    context.is_talk = True
    return False


class _Attempt:
    """What one person has typed at a running table, beside the moves that they have."""

    def __init__(self, context: CommandContext, session: TableSession, typed: str) -> None:
        self._context = context
        self._session = session
        self._vocabulary = vocabulary(session.game, context.reader.language)
        self.typed = typed
        self.english = self._vocabulary.in_english(typed)
        self.legal = moves.legal(context, session)
        self.is_awaited = bool(context.sender) and session.awaits(context.player)

    def in_full(self) -> tuple[int, str] | None:
        """The seat and the legal move that the words spell out, with nothing left to complete."""
        context = self._context
        for move in (self._with_mention(), " ".join(self.typed.lower().split())):
            if move in self.legal:
                return self.legal[move], move
        if filled := moves.filled_blank(context, self._session, self.typed):
            return filled
        if not has_onlookers(context):
            return None  # The search for short forms finds the other spellings.
        found = exact_matches(self.typed, self._own_spellings())
        return (self.legal[found[0]], found[0]) if len(found) == 1 else None

    def make_only_one_of(self, found: list[str]) -> bool:
        """False unless exactly one of these moves is legal."""
        own = [move for move in found if move in self.legal]
        if len(own) == 1:
            moves.make(self._context, self._session, self.legal[own[0]], own[0])
        return len(own) == 1

    def make_plan(self) -> bool:
        """False unless the words spell out a plan of the sender's that is on the board."""
        if THEN.strip() not in self.typed:
            return False
        found = exact_matches(self.typed, spellings.of_plans(self._context, self._session))
        return len(found) == 1 and moves.make_plan(self._context, self._session, found[0])

    def open_page(self) -> bool:
        """False unless the words name exactly one page."""
        context = self._context
        pages = spellings.of_pages(context, self._session) if context.my_seats else {}
        named = matches(self.typed, pages)
        if len(named) == 1:
            open_page(context, named[0])
        return len(named) == 1

    def advice(self) -> "Text | None":
        """The moves that were probably meant, or the game's reason. None if it looks like talk."""
        own = self._own_spellings()
        found = matches(self.typed, own)
        if len(found) > 1:
            return _("Which one? {moves}", moves=_listed(found))
        if not found and self.is_awaited:
            view = moves.view_for_refusal(self._context, self._session)
            for words in dict.fromkeys([fold(self.typed), self.english]):
                if why := self._session.game.refusal(view, words):
                    return why
            found = near_misses(self.typed, own)
        return _("Did you mean {moves}?", moves=_listed(found)) if found else None

    def sounds_like_a_move(self) -> bool:
        """As far as an onlooker can tell, from the game's `words`."""
        message = self._context.message
        if not self._session.game.words:
            return self.is_awaited and bool(message and message.addressed)
        known = {word: [word, local] for word, local in self._vocabulary.local.items()}
        first = fold(self.typed).partition(" ")[0]
        return bool(matches(first, known) or near_misses(first, known))

    def _own_spellings(self) -> spellings.Spellings:
        every = spellings.of_moves(self._context, self._session, self.legal)
        return {move: every[move] for move in self.legal}

    def _with_mention(self) -> str:
        """`vote @bob` means that very person, whatever they are called at the table."""
        context = self._context
        mentions = context.message.mentions if context.message else ()
        if len(mentions) != 1:
            return ""
        seats = self._session.table.seats_of(Player(context.chat.network, mentions[0]))
        verb = self._vocabulary.in_english(self.typed.split()[0])
        return f"{verb} #{seats[0] + 1}" if seats else ""


def _listed(found: list[str]) -> Text:
    more = ["…"] if len(found) > _MOST_SUGGESTIONS else []
    return join(", ", [*map(Typed, found[:_MOST_SUGGESTIONS]), *more])
