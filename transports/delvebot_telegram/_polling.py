"""Long polling that confirms an update only once the core has stored it.

The library's own `Updater` confirms updates that are only in memory, so a crash loses them.
"""

import asyncio
import logging
from itertools import groupby
from typing import Any, NoReturn

from telegram import Bot, CallbackQuery, Update
from telegram.error import Conflict, TelegramError

from delvebot import Answer, Host, Incoming, Moved
from delvebot_telegram._http import PATIENCE
from delvebot_telegram._inbound import UPDATE_KINDS, translate
from delvebot_telegram._silences import Silences
from delvebot_telegram._upgrades import NOTICE_SECONDS, Upgrades, awaits_notice

LONG_POLL = 25
"""Seconds. Proxies tend to cut a connection that is silent for 30."""

_SECOND_POLLER = (
    "Another program is reading this bot's Telegram updates, and they go to only one of us. "
    "Stop it, or give each its own token."
)
_WEBHOOK = (
    "This bot has a webhook, so Telegram sends its updates there. "
    "Remove it with the Bot API's deleteWebhook, or use another token."
)

_log = logging.getLogger(__package__)


class Poller:
    def __init__(self, bot: Bot, silences: Silences) -> None:
        self._bot = bot
        self._silences = silences
        self._upgrades = Upgrades()
        self._offset: int | None = None
        self._answering: set[asyncio.Task[None]] = set()

    async def run(self, host: Host) -> NoReturn:
        while True:
            batch = await self._fetch()
            if awaits_notice(updates := self._read(batch)):
                await asyncio.sleep(NOTICE_SECONDS)
                updates = self._read(batch := await self._fetch())
            await self._hand_over(updates, host)
            # Ids restart at random after an idle week, and an old offset would swallow lower ones.
            self._offset = batch[-1]["update_id"] + 1 if batch else None

    async def finish(self, seconds: float = 2.0) -> None:
        """Give the last taps a moment to be answered."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=seconds)

    async def _fetch(self) -> list[dict[str, Any]]:
        """As JSON: `Bot.get_updates` fails for good on a batch with one update that it cannot read.

        Telegram ignores the case of a method's name; the library warns about the usual spelling.
        """
        poll = {"offset": self._offset, "timeout": LONG_POLL, "allowed_updates": UPDATE_KINDS}
        try:
            updates: list[dict[str, Any]] = await self._bot.do_api_request(
                "getupdates", poll, read_timeout=LONG_POLL + PATIENCE
            )
        except Conflict as error:
            _log.error(_WEBHOOK if "webhook" in error.message.lower() else _SECOND_POLLER)
            raise
        return updates

    def _read(self, batch: list[dict[str, Any]]) -> list[Update]:
        updates = []
        for json in batch:
            try:
                updates.append(Update.de_json(json, self._bot))
            except (KeyError, TypeError, ValueError) as error:
                _log.warning("Skipped an update from another version of the Bot API: %r", error)
        return updates

    async def _hand_over(self, updates: list[Update], host: Host) -> None:
        inputs = [(update, translate(update, self._bot.bot)) for update in updates]
        self._upgrades.note(incoming for _update, incoming in inputs)
        # The core keeps order only within a chat, and an upgrade spans two.
        for _is_upgrade, run in groupby(inputs, lambda pair: isinstance(pair[1], Moved)):
            taken = (self._take(update, incoming, host) for update, incoming in run)
            for failure in await asyncio.gather(*taken, return_exceptions=True):
                if failure:
                    raise failure  # The whole batch comes again; the core ignores repeats.

    async def _take(self, update: Update, incoming: Incoming | None, host: Host) -> None:
        answer = Answer()
        if incoming and not self._upgrades.explain(incoming):
            answer = await host.receive(incoming)
            for arrival in self._silences.returns(update, incoming):
                await host.receive(arrival)
        if update.callback_query:
            task = asyncio.create_task(_answer(update.callback_query, answer))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)


async def _answer(tap: CallbackQuery, answer: Answer) -> None:
    """Even an empty answer is needed: it stops the button's spinner."""
    try:
        await tap.answer(answer.text or None, show_alert=answer.alert)
    except TelegramError as error:
        _log.info("A tap went unanswered: %s", error)  # Usual for taps that waited out a restart.
