"""Bringing other chats to a table, on any network."""

import secrets
from hashlib import blake2b

from delvebot._commands import authority
from delvebot._commands.context import CommandContext, Refusal
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Span, Text, Typed, paragraphs
from delvebot._contracts.transport import Transport
from delvebot._model.seconds import HOUR, MINUTE
from delvebot._model.table import MOST_CHATS, private_chat
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold
from delvebot._words.wording import _

MOST_WRONG_CODES = 5

_CODE_LIFE = HOUR
_WRONG_CODE_SECONDS = 10 * MINUTE
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # No letter that looks like a digit.
_LOOK_ALIKES = str.maketrans("OIL", "011", " ")
_LENGTH = 12


async def invite(context: CommandContext, words: str) -> None:
    session = context.at_table()
    table = session.table
    context.require_own_say()
    if not context.environment.public:
        raise Refusal(_("This chat has no network to invite anyone from."))
    seat = table.members.get(context.player)
    if not ((seat and seat.chat == table.home) or await authority.may_moderate(context)):
        raise Refusal(_("Only players and admins of the chat that opened this table can invite."))
    _require_room(session)
    reusable = fold(words) == "all"
    if reusable:
        _require_free_seat(session)
    signs = "".join(secrets.choice(_ALPHABET) for _sign in range(_LENGTH))
    code = "-".join(signs[start : start + 4] for start in range(0, _LENGTH, 4))
    await context.tables.note_invitation(_digest(code), table.id, _CODE_LIFE)
    session.add_invitation(_digest(code), context.now + _CODE_LIFE, reusable=reusable)
    ways = (_way(context, transport, code) for transport in context.environment.transports.values())
    intro = _("🎟 {player} invites you to {game}.", player=context.name, game=session.game.title)
    if reusable:
        terms = _("Pass this on: it works for every free seat, within an hour.")
    else:
        terms = _("Pass this on: it works once, within an hour.")
    has_seats = table.phase == "lobby" and session.game.seats[-1] - len(table.seats) > 1
    for_all = [Choice(_("🎟 One for every free seat"), "invite all")]
    context.reply(
        paragraphs([intro, " ", terms], *ways), for_all if has_seats and not reusable else [], table
    )


def is_code(words: str) -> bool:
    return len(_signs(words)) == _LENGTH and set(_signs(words)) <= set(_ALPHABET)


async def accept(context: CommandContext, code: str) -> TableSession:
    """Attach this chat to the table that a code is for."""
    whose = private_chat(context.player)
    digest = _digest(code)
    own = context.session
    found = await context.tables.invited_to(digest)
    if own and own.table.is_open:
        if found and found[0].id == own.table.id:  # A friend in this chat has used it first.
            return own
        raise Refusal(_("This chat has a table already. End it with {stop}.", stop=Typed("stop")))
    await context.lock_seating()
    if await context.chats.count(whose, "codes", _WRONG_CODE_SECONDS, 0) >= MOST_WRONG_CODES:
        raise Refusal(_("That was too many wrong codes. Try again in 10 minutes."))
    if not (found and found[0].is_open and found[0].invitations.get(digest, 0) > context.now):
        await context.chats.count(whose, "codes", _WRONG_CODE_SECONDS)
        raise Refusal(_("That code is mistyped, used or too old. Ask for a new one."))
    session = TableSession(context.environment, *found)
    _require_room(session)
    if digest in session.table.reusable_invitations:
        _require_free_seat(session)
    await context.require_may_sit(session.table)
    session.table.add_guest(context.venue, digest)
    await context.link(session)
    if session.table.phase == "playing":
        session.restart_clock()  # A game that was played alone had none.
    session.remark(_("🎟 {player} is here by invitation.", player=context.name))
    return session


def _way(context: CommandContext, transport: Transport, code: str) -> Text:
    return transport.invitation(code) or _(
        "On {network}, say {join} to {bot}, in private or in a group.",
        network=transport.network.title(),
        join=Span(f"{transport.can.prefix}join {code}", "code"),
        bot=Span(context.environment.names.get(transport.network, "delvebot"), "code"),
    )


def _require_room(session: TableSession) -> None:
    if len(session.table.venues) >= MOST_CHATS:
        raise Refusal(_("A table reaches {most} chats at most.", most=MOST_CHATS))


def _require_free_seat(session: TableSession) -> None:
    if session.table.phase != "lobby":
        raise Refusal(_("This game has begun already."))
    if session.is_full:
        raise Refusal(_("Every seat is taken."))


def _signs(code: str) -> str:
    return fold(code).upper().translate(_LOOK_ALIKES)


def _digest(code: str) -> str:
    return blake2b(_signs(code).encode(), digest_size=12).hexdigest()
