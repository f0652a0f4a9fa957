"""Statistics, ratings and best clears for every game, through the public hooks alone."""

from delvebot import Chat, Command, Ending, Player, Storage, Text, hookimpl
from delvebot_ratings import _best_clears, _bookkeeping, _commands, _seasons

__all__: list[str] = []


@hookimpl
def delvebot_commands() -> list[Command]:
    return [_commands.STATS, _commands.TOP, _seasons.SEASON]


@hookimpl
async def delvebot_game_ended(ending: Ending, storage: Storage) -> None:
    await _bookkeeping.count(ending, storage)


@hookimpl
async def delvebot_remark(ending: Ending, chat: Chat, storage: Storage) -> "Text | None":
    return await _best_clears.remark(ending, chat, storage)


@hookimpl
async def delvebot_player_seen(
    player: Player, name: str, community: tuple[Chat, ...], storage: Storage
) -> None:
    await _bookkeeping.rename(player, name, community, storage)


@hookimpl
async def delvebot_forget(player: Player, storage: Storage) -> None:
    await _bookkeeping.forget(player, storage)
