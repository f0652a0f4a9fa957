"""Tells each chat of a community what happens in its tournament."""

from delvebot import Actions, Chat, Reply, Text
from delvebot_club._members import key_of
from delvebot_club._mentions import in_batches
from delvebot_club._tournament import screens
from delvebot_club._tournament.bracket import Tournament


async def tell_all(once: str, tournament: Tournament, text: Text, actions: Actions) -> None:
    assert tournament.place
    await actions.post(once, tournament.place, text)
    await tell_linked(once, tournament, text, actions)


async def tell_linked(
    once: str, tournament: Tournament, news: "Text | Reply", actions: Actions
) -> None:
    for chat, place in (await _linked_places(tournament, actions)).items():
        await actions.post(f"{once} {key_of(chat)}", place, news)


async def tell_standings(tournament: Tournament, actions: Actions) -> None:
    """Once a round. Whoever has a table to go to is mentioned, in the chat they entered from."""
    assert tournament.place
    once = f"{tournament.id} {'over' if tournament.is_over else len(tournament.rounds)}"
    await _tell_standings_in(None, tournament.place, once, tournament, actions)
    for chat, place in (await _linked_places(tournament, actions)).items():
        await _tell_standings_in(chat, place, f"{once} {key_of(chat)}", tournament, actions)


async def _tell_standings_in(
    linked: Chat | None, place: Chat, once: str, tournament: Tournament, actions: Actions
) -> None:
    came_from = {key: guest.chat for key, guest in tournament.guests.items()}
    playing = (key for match in tournament.rounds[-1] for key in match.players)
    own = [key for key in playing if key in tournament.names and came_from.get(key) == linked]
    first, *others = in_batches(own if tournament.is_on else []) or [[]]
    await actions.post(once, place, screens.standings(tournament, first, at_home=not linked))
    for number, batch in enumerate(others):
        await actions.post(f"{once} call {number}", place, screens.call(tournament, batch))


async def _linked_places(tournament: Tournament, actions: Actions) -> dict[Chat, Chat]:
    """Each linked chat, with the topic that its people have entered from."""
    assert tournament.place
    entered_in = {guest.chat: guest.place for guest in tournament.guests.values()}
    _home, *linked = await actions.community(tournament.place)
    return {chat: entered_in.get(chat, chat) for chat in linked}
