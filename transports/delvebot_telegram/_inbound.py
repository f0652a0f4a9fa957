"""Telegram's updates as the core's inputs."""

import re
import time

import telegram
from telegram.constants import ChatMemberStatus, ChatType

from delvebot import Arrived, Chat, Incoming, Left, Said, Tapped, User
from delvebot_telegram._address import chat_at
from delvebot_telegram._upgrades import moved

# Edits are not asked for, so an edited command never runs again.
UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")

# "/draw@bot", or "@bot draw".
_NAMES_A_BOT = re.compile(r"(?P<command>/\w+)?@(?P<bot>\w+)(?P<rest>.*)", re.DOTALL)


def translate(update: telegram.Update, me: telegram.User) -> Incoming | None:
    if update.message:
        return _notice(update.message) or _said(update.message, me)
    if (tap := update.callback_query) and tap.message:
        return Tapped(f"tap{tap.id}", _chat(tap.message), _user(tap.from_user), tap.data or "")
    if (change := update.my_chat_member) and _lets_the_bot_speak(change):
        adder = None if change.from_user.is_bot else _user(change.from_user)
        return Arrived(f"arrival{update.update_id}", chat_at(change.chat.id), adder)
    # Only admins get these, but they come even where a group shows no notice of who left.
    if (change := update.chat_member) and not _is_in(member := change.new_chat_member):
        return Left(f"left{update.update_id}", chat_at(change.chat.id), str(member.user.id))
    return None


def _notice(message: telegram.Message) -> Incoming | None:
    """Service messages, which reach a bot in privacy mode too."""
    if message.migrate_to_chat_id:
        return moved(message.chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return moved(message.migrate_from_chat_id, message.chat.id)
    if (gone := message.left_chat_member) and not gone.is_bot:
        return Left(str(message.id), chat_at(message.chat.id), str(gone.id))
    return None


def _said(message: telegram.Message, me: telegram.User) -> Said:
    sender = message.from_user
    # Anonymous admins and channels write as a chat, under one made-up user that they all share.
    user = _user(sender) if sender and not sender.is_bot and not message.sender_chat else None
    typed_here = (user or message.sender_chat) and not (message.forward_origin or message.via_bot)
    text, addressed = _words(message, me) if typed_here else ("", False)
    # The date is rounded down to a second, so a message may be that much younger.
    age = max(0.0, time.time() - message.date.timestamp() - 1)
    return Said(str(message.id), _chat(message), user, text, addressed, age)


def _words(message: telegram.Message, me: telegram.User) -> tuple[str, bool]:
    """The text without the bot's name, and whether it is meant for this bot."""
    text = message.text or ""
    if named := _NAMES_A_BOT.match(text):
        if named["bot"].lower() != (me.username or "").lower():
            return "", False
        return f"{named['command'] or ''}{named['rest']}".strip(), True
    quoted = message.reply_to_message
    # Whatever is said in a topic counts as a reply to the notice that opened it.
    author = quoted.from_user if quoted and not quoted.forum_topic_created else None
    return text, bool(text) and author == me


def _chat(message: telegram.MaybeInaccessibleMessage) -> Chat:
    # Outside topics, a thread id only marks a chain of replies.
    if isinstance(message, telegram.Message) and message.is_topic_message:
        return chat_at(message.chat.id, message.message_thread_id)
    return chat_at(message.chat.id)


def _user(user: telegram.User) -> User:
    return User(str(user.id), user.first_name, user.language_code or "")


def _lets_the_bot_speak(change: telegram.ChatMemberUpdated) -> bool:
    """In groups only: whoever opens or unblocks a private chat also sends /start."""
    in_group = change.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    return in_group and _speaks(change.new_chat_member) and not _speaks(change.old_chat_member)


def _speaks(member: telegram.ChatMember) -> bool:
    muted = isinstance(member, telegram.ChatMemberRestricted) and not member.can_send_messages
    return _is_in(member) and not muted


def _is_in(member: telegram.ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
