"""People, and what they can do in their Telegram app."""

import re
import time

from tests.telegram.standin.chats import BOT, Chat, Post
from tests.telegram.standin.members import member_json

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel"}
DEEP_LINK = re.compile(rf"https://t\.me/{BOT['username']}(?:\?start=([\w-]{{1,64}}))?", re.ASCII)
COMMAND_FOR_THE_BOT = re.compile(rf"/\w+@{BOT['username']}\b", re.IGNORECASE)


class Person:
    def __init__(self, telegram, user_id, name, **fields):
        self._telegram = telegram
        self.id, self.name = user_id, name
        self.json = {"id": user_id, "is_bot": False, "first_name": name, **fields}
        self.private = Chat(user_id, "private")
        """The chat with the bot, which opens when this person first writes in it."""

    def say(self, chat, text, *, reply_to=None, topic=None, behind=None, photo=None, **fields):
        """`fields` are added to the Bot API's Message.

        An anonymous admin writes from `behind` the "group", a channel's owner from a "channel".
        """
        if chat.private and chat.bot_status != "member":
            self.set_bot(chat, "member")
        topic = reply_to.topic if reply_to else topic
        author = {None: self.json, "group": ANONYMOUS, "channel": CHANNEL}[behind]
        post = chat.add(Post(text, topic=topic, author=author, reply_to=reply_to, photo=photo))
        if behind:
            channel = {"id": -(10**12) - self.id, "type": "channel"}
            fields["sender_chat"] = chat.json() if behind == "group" else channel
        if self._bot_hears(chat, text, reply_to):
            self._telegram.updates.push("message", chat.post_json(post) | fields)
        return post

    def command(self, chat, words, **how):
        """Send a command as the menu does, which adds the bot's name in a group."""
        name, space, rest = words.partition(" ")
        suffix = "" if chat.private else f"@{BOT['username']}"
        return self.say(chat, f"/{name}{suffix}{space}{rest}", **how)

    def edit(self, chat, post, text):
        post.text = text
        if self._bot_hears(chat, text, None):
            edited = chat.post_json(post) | {"edit_date": int(time.time())}
            self._telegram.updates.push("edited_message", edited)

    async def tap(self, chat, label):
        """Wait for a button with this in its label, tap it, and return the bot's `Popup`."""
        post = await chat.board(label)
        return await self.press(chat, post, post.key(label).data)

    def press(self, chat, post, data):
        """Send any data from any message, at once. Await the result for the `Popup`."""
        tap_id, popup = self._telegram.taps.open(chat)
        tap = {"id": tap_id, "from": self.json, "chat_instance": str(chat.id), "data": data}
        self._telegram.updates.push("callback_query", tap | {"message": chat.post_json(post)})
        return popup

    def follow(self, link):
        """Open a deep link, and tap Start."""
        found = DEEP_LINK.fullmatch(link)
        assert found, f"Telegram would not hand {link} to the bot."
        return self.say(self.private, f"/start {found[1] or ''}".strip())

    def rename(self, name):
        self.name, self.json = name, self.json | {"first_name": name}

    def add_bot(self, chat):
        self.set_bot(chat, "member")
        self._notify(chat, new_chat_members=[BOT])

    def block_bot(self):
        self.set_bot(self.private, "kicked")

    def set_bot(self, chat, status):
        """Promote, mute, remove or restore the bot: see `Chat.bot_status`."""
        self._change_member("my_chat_member", chat, BOT, chat.bot_status, status)
        chat.bot_status = status

    def leave(self, chat, **how):
        self.remove(chat, self, **how)

    def remove(self, chat, person, *, notice=True):
        """Large groups show no `notice`. Then only a bot that is an admin learns of it."""
        chat.gone[person.id] = status = "left" if person is self else "kicked"
        if chat.bot_status == "administrator":
            self._change_member("chat_member", chat, person.json, "member", status)
        if notice:
            self._notify(chat, left_chat_member=person.json)

    def close_topic(self, chat, topic):
        chat.closed_topics.add(topic)
        self._notify(chat, topic, forum_topic_closed={})

    def reopen_topic(self, chat, topic):
        chat.closed_topics.remove(topic)
        self._notify(chat, topic, forum_topic_reopened={})

    def upgrade(self, group, news=("member", "to", "from")):
        """Make it a supergroup, with ids of its own for messages. See `tell_upgrade` for `news`."""
        assert group.kind == "group"
        supergroup = self._telegram.empty_group("supergroup", group.admins)
        supergroup.bot_status, group.migrated_to = group.bot_status, supergroup.id
        self.tell_upgrade(group, news)
        return supergroup

    def tell_upgrade(self, group, news):
        """The bot gets three updates, in no promised order."""
        supergroup = self._telegram.chats[group.migrated_to]
        for kind in news:
            if kind == "member":
                self._change_member("my_chat_member", supergroup, BOT, "left", group.bot_status)
            elif kind == "to":
                self._notify(group, migrate_to_chat_id=supergroup.id)
            else:
                self._notify(supergroup, migrate_from_chat_id=group.id)

    def _notify(self, chat, topic=None, **fields):
        """A service message, which a bot gets in privacy mode too."""
        notice = chat.post_json(
            chat.add(Post(f"({', '.join(fields)})", topic=topic, author=self.json))
        )
        del notice["text"]
        if chat.bot_status not in ("left", "kicked"):
            self._telegram.updates.push("message", notice | fields)

    def _change_member(self, kind, chat, user, old, new):
        change = {"chat": chat.json(), "from": self.json, "date": int(time.time())}
        change["old_chat_member"] = member_json(user, old)
        change["new_chat_member"] = member_json(user, new)
        self._telegram.updates.push(kind, change)

    def _bot_hears(self, chat, text, reply_to):
        """In privacy mode, only what Telegram is sure to pass on."""
        if chat.bot_status in ("left", "kicked"):
            return False
        if chat.private or chat.bot_status == "administrator" or not self._telegram.privacy_mode:
            return True
        return COMMAND_FOR_THE_BOT.match(text) or (reply_to and reply_to.author is BOT)
