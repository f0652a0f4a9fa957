"""Erasing what is kept about a player."""

import asyncio

from delvebot._commands.context import Refusal, Visit
from delvebot._contracts.game import Choice
from delvebot._model.table import private_chat
from delvebot._setup.plugins import PLUGIN_SECONDS, blame
from delvebot._store.database import OUTAGES
from delvebot._store.plugin_storage import PluginStorage
from delvebot._words.matching import fold
from delvebot._words.wording import _


async def forgetme(visit: Visit, words: str) -> None:
    player = visit.player
    # The button is bound to its asker, since anyone in a group can tap it.
    confirmation = f"yes {visit.fingerprint}" if visit.can.buttons else "yes"
    if fold(words) != confirmation and (visit.tap or fold(words) != "yes"):
        question = _(
            "{player}, this erases your ratings and statistics in every chat, for good.",
            player=visit.name,
        )
        visit.reply(question, [Choice(_("🗑 Erase them"), f"forgetme {confirmation}")])
        return
    failed = bool(visit.house.plugins.faults)  # A plugin that was skipped may have data too.
    for plugin, forget in visit.house.plugins.implementations("forget"):
        try:
            async with asyncio.timeout(PLUGIN_SECONDS):
                await forget(player=player, storage=PluginStorage(visit.database, plugin))
        except OUTAGES:
            raise
        except Exception:
            blame(plugin, "delvebot_forget")
            failed = True
    await visit.chats.forget(private_chat(player))
    if failed:
        raise Refusal(_("Some of your data could not be erased. The bot's log says why."))
    visit.reply(
        _(
            "{player}, your data is erased. A game's record keeps your name until 7 days after"
            " its end.",
            player=visit.name,
        )
    )
