"""Bringing other chats to a table, on any network."""

import secrets
from hashlib import blake2b

from delvebot._commands import authority
from delvebot._commands.context import Refusal, Visit
from delvebot._contracts.text import Span, Text, Typed, paragraphs
from delvebot._contracts.transport import Transport
from delvebot._model.seconds import HOUR, MINUTE
from delvebot._model.table import private_chat
from delvebot._tables.session import Sitting
from delvebot._words.matching import fold
from delvebot._words.wording import _

MOST_CHATS = 8
MOST_WRONG_CODES = 5

_CODE_LIFE = HOUR
_WRONG_CODE_SECONDS = 10 * MINUTE
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # No letter that looks like a digit.
_LOOK_ALIKES = str.maketrans("OIL", "011", " ")
_LENGTH = 12


async def invite(visit: Visit, _words: str) -> None:
    sitting = visit.at_table()
    table = sitting.table
    if not visit.house.public:
        raise Refusal(_("This chat has no network to invite anyone from."))
    seat = table.members.get(visit.player)
    if not ((seat and seat.chat == table.home) or await authority.has_the_say(visit)):
        raise Refusal(_("Only players and admins of the chat that opened this table can invite."))
    _require_room(sitting)
    signs = "".join(secrets.choice(_ALPHABET) for _sign in range(_LENGTH))
    code = "-".join(signs[start : start + 4] for start in range(0, _LENGTH, 4))
    await visit.tables.note_invitation(_digest(code), table.id, _CODE_LIFE)
    unused = [*table.invitations.items(), (_digest(code), visit.now + _CODE_LIFE)]
    table.invitations, sitting.changed = dict(unused[-MOST_CHATS:]), True
    if table.phase == "lobby":
        sitting.restart_clock()
    ways = (_way(visit, transport, code) for transport in visit.house.transports.values())
    intro = _(
        "🎟 {player} invites you to {game}. Pass this on: it works once, within an hour.",
        player=visit.name,
        game=sitting.game.title,
    )
    visit.reply(paragraphs(intro, *ways))


def is_code(words: str) -> bool:
    return len(_signs(words)) == _LENGTH and set(_signs(words)) <= set(_ALPHABET)


async def accept(visit: Visit, code: str) -> Sitting:
    """Attach the visit's chat to the table that a code is for."""
    whose, digest, own = private_chat(visit.player), _digest(code), visit.sitting
    found = await visit.tables.invited_to(digest)
    if own and own.table.is_open:
        if found and found[0].id == own.table.id:  # A friend in this chat has used it first.
            return own
        raise Refusal(_("This chat has a table already. End it with {stop}.", stop=Typed("stop")))
    if await visit.chats.count(whose, "codes", _WRONG_CODE_SECONDS, 0) >= MOST_WRONG_CODES:
        raise Refusal(_("That was too many wrong codes. Try again in 10 minutes."))
    if not (found and found[0].is_open and found[0].invitations.get(digest, 0) > visit.now):
        await visit.chats.count(whose, "codes", _WRONG_CODE_SECONDS)
        raise Refusal(_("That code is mistyped, used or too old. Ask for a new one."))
    sitting = Sitting(visit.house, *found)
    _require_room(sitting)
    await visit.require_welcome(sitting.table)
    del sitting.table.invitations[digest]
    sitting.table.venues.append(visit.venue)
    await visit.link(sitting)
    if sitting.table.phase == "playing":
        sitting.restart_clock()  # A game that was played alone had none.
    sitting.remark(_("🎟 {player} is here by invitation.", player=visit.name))
    return sitting


def _way(visit: Visit, transport: Transport, code: str) -> Text:
    return transport.invitation(code) or _(
        "On {network}, say {join} to {bot}, in private or in a group.",
        network=transport.network.title(),
        join=Span(f"{transport.can.prefix}join {code}", "code"),
        bot=Span(visit.house.names.get(transport.network, "delvebot"), "code"),
    )


def _require_room(sitting: Sitting) -> None:
    if len(sitting.table.venues) >= MOST_CHATS:
        raise Refusal(_("A table reaches {most} chats at most.", most=MOST_CHATS))


def _signs(code: str) -> str:
    return fold(code).upper().translate(_LOOK_ALIKES)


def _digest(code: str) -> str:
    return blake2b(_signs(code).encode(), digest_size=12).hexdigest()
