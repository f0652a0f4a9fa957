"""What becomes of an entrant who changes their name, leaves their chat, or is forgotten."""

from collections.abc import Sequence

from delvebot import Actions, Chat, Player, Storage
from delvebot_club._members import key_of
from delvebot_club._tournament.bracket import TOURNAMENTS, Tournament

_FORGOTTEN = "?"


async def is_banned(player: Player, home: Chat, actions: Actions) -> bool:
    return player.network == home.network and await actions.is_banned(home, player.id)


async def rename(player: Player, name: str, chat: str, storage: Storage) -> None:
    def change(tournament: Tournament) -> None:
        if (key := tournament.key(player)) in tournament.names:
            tournament.names[key] = name

    await TOURNAMENTS.edit(storage, chat, change)


async def drop_out(
    player: Player, community: Sequence[Chat], storage: Storage, actions: Actions
) -> None:
    """If they have left the chat that they entered from, or are banned from the tournament's."""

    def drop(tournament: Tournament) -> None:
        key = tournament.key(player)
        if tournament.is_joining:
            tournament.withdraw(key)
        elif tournament.is_on and key in tournament.names and key not in tournament.gone:
            tournament.gone.append(key)

    left = community[0]
    for home in community:
        tournament = await TOURNAMENTS.read(storage, key_of(home))
        guest = tournament.guests.get(tournament.key(player))
        came_from = guest.chat if guest else home
        if came_from == left or (home == left and await is_banned(player, home, actions)):
            await TOURNAMENTS.edit(storage, key_of(home), drop)


async def forget(player: Player, chat: str, storage: Storage) -> None:
    def erase(tournament: Tournament) -> None:
        key = tournament.key(player)
        tournament.withdraw(key)
        tournament.gone = [who for who in tournament.gone if who != key]
        for match in (match for matches in tournament.rounds for match in matches):
            match.players = [_FORGOTTEN if who == key else who for who in match.players]
            match.winner = "" if match.winner == key else match.winner

    await TOURNAMENTS.edit(storage, chat, erase)
