"""Telegram's updates as the core's inputs."""

import re
import time

import telegram
from telegram.constants import ChatMemberStatus, ChatType

from delvebot import Arrived, Chat, Incoming, Left, Said, Tapped, User
from delvebot_telegram._address import chat_at
from delvebot_telegram._updates import Member, MemberChange, Post, Sender, Update
from delvebot_telegram._upgrades import moved

# "/draw@bot", or "@bot draw".
_NAMES_A_BOT = re.compile(r"(?P<command>/\w+)?@(?P<bot>\w+)(?P<rest>.*)", re.DOTALL)


def translate(update: Update, me: telegram.User) -> Incoming | None:
    if update.message:
        return _notice(update.message) or _said(update.message, me)
    tap = update.callback_query
    if tap and tap.message:
        return Tapped(f"tap{tap.id}", _chat(tap.message), _user(tap.sender), tap.data)
    own_change = update.my_chat_member
    if own_change and _lets_the_bot_speak(own_change):
        adder = None if own_change.sender.is_bot else _user(own_change.sender)
        return Arrived(f"arrival{update.update_id}", chat_at(own_change.chat.id), adder)
    # Only admins get these, but they come even where a group shows no notice of who left.
    change = update.chat_member
    if change and not _is_in(change.new_chat_member):
        leaver = change.new_chat_member.user
        return Left(f"left{update.update_id}", chat_at(change.chat.id), str(leaver.id))
    return None


def _notice(message: Post) -> Incoming | None:
    """Service messages, which reach a bot in privacy mode too."""
    if message.migrate_to_chat_id:
        return moved(message.chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return moved(message.migrate_from_chat_id, message.chat.id)
    if (gone := message.left_chat_member) and not gone.is_bot:
        return Left(str(message.message_id), chat_at(message.chat.id), str(gone.id))
    return None


def _said(message: Post, me: telegram.User) -> Said:
    sender = message.sender
    # Anonymous admins and channels write as a chat, under one made-up user that they all share.
    user = _user(sender) if sender and not sender.is_bot and not message.sender_chat else None
    typed_here = (user or message.sender_chat) and not (message.forward_origin or message.via_bot)
    text, addressed = _words(message, me) if typed_here else ("", False)
    # The date is rounded down to a second, so a message may be that much younger.
    age = max(0.0, time.time() - message.date - 1)
    return Said(str(message.message_id), _chat(message), user, text, addressed, age)


def _words(message: Post, me: telegram.User) -> tuple[str, bool]:
    """The text without the bot's name, and whether it is meant for this bot."""
    text = message.text
    if named := _NAMES_A_BOT.match(text):
        if named["bot"].lower() != (me.username or "").lower():
            return "", False
        return f"{named['command'] or ''}{named['rest']}".strip(), True
    quoted = message.reply_to_message
    # Whatever is said in a topic counts as a reply to the notice that opened it.
    author = quoted.sender if quoted and quoted.forum_topic_created is None else None
    return text, bool(text) and author is not None and author.id == me.id


def _chat(message: Post) -> Chat:
    # Outside topics, a thread id only marks a chain of replies.
    if message.is_topic_message:
        return chat_at(message.chat.id, message.message_thread_id)
    return chat_at(message.chat.id)


def _user(user: Sender) -> User:
    return User(str(user.id), user.first_name, user.language_code)


def _lets_the_bot_speak(change: MemberChange) -> bool:
    """In groups only: whoever opens or unblocks a private chat also sends /start."""
    in_group = change.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    return in_group and _speaks(change.new_chat_member) and not _speaks(change.old_chat_member)


def _speaks(member: Member) -> bool:
    return _is_in(member) and member.can_send_messages


def _is_in(member: Member) -> bool:
    gone = member.status in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
    return member.is_member and not gone
