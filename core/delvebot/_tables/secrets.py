"""Words what only one player may know, for their private chat and no other."""

from collections import defaultdict

from delvebot._contracts.game import EVERYONE, Event
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Text, Typed, join, lines
from delvebot._contracts.transport import Capabilities
from delvebot._model.posts import Note
from delvebot._model.table import private_chat
from delvebot._tables.boards import reader_at
from delvebot._tables.session import TableSession
from delvebot._words.wording import _


def new_secrets(session: TableSession) -> dict[Player, Text]:
    """The story of each player's private events."""
    facts: defaultdict[int, list[object]] = defaultdict(list)
    for event in session.news:
        if isinstance(event, Event) and event.audience != EVERYONE:
            facts[event.audience].append(event.fact)
    secrets: dict[Player, Text] = {}
    for number, known in facts.items():
        seat = session.table.seats[number]
        if seat.player and not seat.level:
            secrets[seat.player] = lines(secrets.get(seat.player), session.game.tell(known))
    return secrets


def private_note(session: TableSession, player: Player, secret: Text, command: str = "me") -> Note:
    """A secret. If it cannot be delivered, the group learns only how its owner can get it."""
    can = session.environment.can(player.network)
    spans = reader_at(session, private_chat(player)).spans(secret)
    note = Note(spans, "reply" if can.edits else "aside")  # An edit would wipe it off a board.
    seat = session.table.seats[session.table.seats_of(player)[0]]
    if seat.chat and not seat.chat.private:
        advice = how_to_get_it(Span(seat.name, "mention", player.id), command, can)
        note.fallback = seat.chat, reader_at(session, seat.chat).spans(advice)
    return note


def how_to_get_it(who: Text, command: str, can: Capabilities) -> Text:
    if can.popup and command == "me":
        return _("{player}, tap 👁 to see your cards.", player=who)
    if can.popup and command == "hint":
        return _("{player}, tap 💡 for your hint.", player=who)
    if command == "me":
        again = _("Then type {me} to see your cards.", me=Typed("me"))
    else:
        again = _("Then type {command} again.", command=Typed(command))
    unreached = _("{player}, I can't reach you in private.", player=who)
    return join(" ", [unreached, can.private_advice, again])
