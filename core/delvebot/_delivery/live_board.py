"""Puts a draft in its place in a chat: over the live board, instead of it, or below it."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from delvebot._contracts.incoming import Chat
from delvebot._contracts.transport import Message, MessageGone, Transport, Undeliverable
from delvebot._delivery import cards
from delvebot._model import steady_time
from delvebot._model.posts import Delivered, Draft

_MOST_LITTER = 3


async def show(
    transport: Transport, chat: Chat, message: Message, draft: Draft, after: Delivered
) -> None:
    """Send or edit, and note in `after` what the chat now shows."""
    started = steady_time.now()
    if draft.card:
        await cards.show(transport, chat, message, draft.card, after)
        return
    if draft.place == "below":
        await transport.send(chat, message)
        return

    live_id = after.live_id if transport.can.edits else ""
    picture = draft.drawing.checksum if draft.drawing else 0
    if (
        live_id
        and draft.place == "over"
        and await _edited(transport, chat, message, picture, after)
    ):
        shown_id = live_id
    else:
        shown_id = await transport.send(chat, message)
        if live_id:
            after.litter = [*after.litter, live_id][-_MOST_LITTER:]
    after.litter = [old for old in after.litter if not await _deleted(transport, chat, old)]

    after.live_id = shown_id if draft.prompt else ""
    if transport.can.edits:
        after.live_picture = picture
    after.buried = False
    after.shut_out = False
    if draft.awaited is not None:
        prompt = draft.prompt
        after.prompt = prompt and structs.replace(prompt, shown_at=prompt.shown_at or started)


async def _edited(
    transport: Transport, chat: Chat, message: Message, picture: int, live: Delivered
) -> bool:
    """False if the live board is gone, or cannot lose or gain a picture as it would have to."""
    loses_picture = live.live_picture and not picture
    gains_picture = picture and not live.live_picture
    if loses_picture or (gains_picture and not transport.can.edits_add_pictures):
        return False
    # An edit that seemed to fail may have changed the picture all the same.
    same_picture = bool(picture) and picture == live.live_picture and not live.failures
    try:
        await transport.edit(chat, live.live_id, replace(message, same_picture=same_picture))
    except MessageGone:
        return False
    return True


async def _deleted(transport: Transport, chat: Chat, message_id: str) -> bool:
    """False if it is worth another try, with the next board. An old board does no harm."""
    try:
        with suppress(MessageGone, Undeliverable):
            await transport.delete(chat, message_id)
    except Exception:
        return False
    return True
