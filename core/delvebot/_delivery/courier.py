"""Carries out the plans for a chat's queue, and copes with what the network answers."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from msgspec import structs

from delvebot._background import metrics
from delvebot._background.tasks import Tasks, backoff
from delvebot._contracts.incoming import Chat
from delvebot._contracts.transport import (
    Message,
    MessageGone,
    PictureRefused,
    RetryLater,
    Transport,
    Undeliverable,
)
from delvebot._delivery.planning import Plan, Planner
from delvebot._model.posts import Delivered, Draft, Drawing, Note
from delvebot._model.seconds import HOUR
from delvebot._store.database import Commit
from delvebot._store.keys import chat_name
from delvebot._store.outbox import LEASE_SECONDS, Lease, Outbox, Queue
from delvebot._store.pacing import Pacer

log = logging.getLogger(__name__)

_SEND_SECONDS = 60
_MOST_LITTER = 3


@dataclass
class _Progress:
    delivered: Delivered
    done: list[str] = field(default_factory=list)
    pause: float | None = 0.0
    """None when the queue has nothing more to send."""


@dataclass(frozen=True)
class Courier:
    outbox: Outbox
    pacer: Pacer | None
    transports: Mapping[str, Transport]
    draw: Callable[[Drawing], Awaitable[bytes]]
    tasks: Tasks
    led_elsewhere: set[str] = field(default_factory=set)
    """The networks that only another process can send to now."""

    def wake(self, queue: Queue) -> None:
        if queue.chat.network in self.transports.keys() - self.led_elsewhere:
            self.tasks.start(queue, lambda: self._drain(queue))

    async def _drain(self, queue: Queue) -> None:
        while lease := await self.outbox.claim(queue, time.time()):
            renew = partial(self.outbox.renew, lease)
            with self.tasks.every(LEASE_SECONDS / 3, ("renewal", queue), renew):
                progress = await self._advance(lease)
            resume_at = 0 if progress.pause is None else time.time() + progress.pause
            news = await self.outbox.release(lease, progress.delivered, progress.done, resume_at)
            if progress.pause:
                self.tasks.later(progress.pause, lambda: self.wake(queue))
                return
            if progress.pause is None and not news:
                return

    async def _advance(self, lease: Lease) -> _Progress:
        chat, before, now = lease.queue.chat, lease.delivered, time.time()
        can = self.transports[chat.network].can
        try:
            plan = Planner(chat, can, before, lease.talk, now).plan(lease.posts)
        except Exception:
            log.exception("Setting aside the posts for %s.", chat_name(chat), extra=_about(chat))
            metrics.SET_ASIDE.labels("posts").inc()
            return _Progress(Delivered(), list(lease.posts), pause=None)
        if plan is None:
            return _Progress(before, pause=None)
        if plan.draft is None:
            return _Progress(plan.after, plan.done)
        if self.pacer and not before.booked:
            # A chat whose sends keep failing must not use up the others' slots.
            paces = [pace for pace in can.paces if not (pace.on_demand and before.failures)]
            booked, wait = await self.pacer.book(chat, paces, now)
            if wait > 0:
                return _Progress(structs.replace(before, booked=booked), pause=wait)
        return await self._attempt(lease, plan, plan.draft)

    async def _attempt(self, lease: Lease, plan: Plan, draft: Draft) -> _Progress:
        chat, after = lease.queue.chat, plan.after
        unsent = structs.replace(lease.delivered, booked=False)
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await self._show(chat, await self._message(lease, plan, draft), draft, after)
        except RetryLater as pause:
            _count(chat, "rate_limited")
            if self.pacer:
                paces = self.transports[chat.network].can.paces
                await self.pacer.exhaust(chat, paces, time.time(), pause.seconds)
            return _Progress(unsent, pause=max(pause.seconds, 0.05))
        except (Undeliverable, PictureRefused) as refusal:
            _count(chat, "refused")
            if isinstance(refusal, PictureRefused) and (draft.drawing or draft.file):
                return _Progress(structs.replace(unsent, text_only_until=time.time() + HOUR))
            log.info("Cannot deliver to %s: %r", chat_name(chat), refusal, extra=_about(chat))
            after.rest, after.recent, after.text_only_until = [], {}, 0
            after.shut_out = after.shut_out or draft.awaited is not None
            await self._fall_back(lease.queue, plan)
        except Exception as error:
            _count(chat, "failed")
            what = "Sending to %s failed, and will be retried: %r"
            log.warning(what, chat_name(chat), error, extra=_about(chat))
            unsent.failures += 1
            return _Progress(unsent, pause=backoff(unsent.failures))
        else:
            _count(chat, "sent")
        after.booked, after.failures = False, 0
        more = after.rest or len(plan.done) < len(lease.posts)
        return _Progress(after, plan.done, pause=0 if more else None)

    async def _message(self, lease: Lease, plan: Plan, draft: Draft) -> Message:
        if plan.done:
            plan.after.batch = plan.done[-1]
        queue = lease.queue
        return Message(
            key=f"{queue.shard}:{chat_name(queue.chat)}:{plan.after.batch}:{len(plan.after.rest)}",
            spans=draft.spans,
            buttons=draft.buttons,
            picture=await self.draw(draft.drawing) if draft.drawing else None,
            file=draft.file,
            awaited=draft.awaited,
        )

    async def _show(self, chat: Chat, message: Message, draft: Draft, after: Delivered) -> None:
        transport = self.transports[chat.network]
        started = time.time()
        if draft.place == "below":
            await transport.send(chat, message)
            return
        live, shown = after.live_id if transport.can.edits else "", ""
        picture = draft.drawing.checksum if draft.drawing else 0
        if live and draft.place == "over" and bool(after.live_picture) == bool(picture):
            # An edit that seemed to fail may have changed the picture all the same.
            same = bool(picture) and picture == after.live_picture and not after.failures
            with suppress(MessageGone):
                await transport.edit(chat, live, replace(message, same_picture=same))
                shown = live
        if not shown:
            shown = await transport.send(chat, message)
            if live:
                after.litter = [*after.litter, live][-_MOST_LITTER:]
        after.litter = [old for old in after.litter if not await _deleted(transport, chat, old)]
        after.live_id = shown if draft.prompt else ""
        after.live_picture, after.buried, after.shut_out = picture, False, False
        if draft.awaited is not None:
            after.prompt = draft.prompt and structs.replace(draft.prompt, shown_at=started)

    async def _fall_back(self, queue: Queue, plan: Plan) -> None:
        for chat, spans in plan.fallbacks[-1:]:
            elsewhere, commit = Queue(queue.shard, chat), Commit()
            self.outbox.post(commit, elsewhere, [Note(spans, "refusal")], time.time())
            await self.outbox.database.commit(commit)
            self.wake(elsewhere)


async def _deleted(transport: Transport, chat: Chat, message_id: str) -> bool:
    """False if it is worth another try, with the next board. An old board does no harm."""
    try:
        with suppress(MessageGone, Undeliverable):
            await transport.delete(chat, message_id)
    except Exception:
        return False
    return True


def _count(chat: Chat, result: str) -> None:
    metrics.MESSAGES.labels(chat.network, result).inc()


def _about(chat: Chat) -> dict[str, str]:
    return {"network": chat.network, "chat": chat_name(chat)}
