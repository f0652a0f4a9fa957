"""Picks the Bot API's method for each kind of message."""

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from delvebot import Chat, Message
from delvebot_telegram import _raw_calls
from delvebot_telegram._address import post_commented_on, topic_id
from delvebot_telegram._html import to_html
from delvebot_telegram._keyboard import keyboard


async def send(bot: Bot, chat: Chat, message: Message) -> int:
    """Gives the new message's id."""
    if message.picture:
        sent = await bot.send_photo(
            int(chat.id),
            InputFile(message.picture),
            to_html(message.spans),
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard(message),
            message_thread_id=topic_id(chat),
            reply_parameters=post_commented_on(chat),
        )
    elif message.file:
        file = InputFile(message.file.data, message.file.name)
        file.mimetype = message.file.media_type
        sent = await bot.send_document(
            int(chat.id),
            file,
            to_html(message.spans),
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard(message),
            message_thread_id=topic_id(chat),
            reply_parameters=post_commented_on(chat),
        )
    else:
        return await _raw_calls.send_message(bot, chat, message)
    return sent.message_id


async def edit(bot: Bot, chat_id: int, message_id: int, message: Message) -> None:
    if message.same_picture:
        await bot.edit_message_caption(
            chat_id,
            message_id,
            caption=to_html(message.spans),
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard(message),
        )
    elif message.picture:
        photo = InputMediaPhoto(message.picture, to_html(message.spans), ParseMode.HTML)
        await bot.edit_message_media(photo, chat_id, message_id, reply_markup=keyboard(message))
    else:
        await _raw_calls.edit_message_text(bot, chat_id, message_id, message)
