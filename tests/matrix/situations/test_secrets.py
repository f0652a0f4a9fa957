"""Direct rooms: cards reach their owner alone, and moves typed there find their table."""

import re

from tests.matrix.situations.scene import Scene


async def start_direct_room(person, bot):
    room = await person.create_room(bot, is_direct=True)
    await person.sees(room, sender=bot)
    return room


async def gets_the_card_by_asking(table, player):
    advice = await table.ask(player, "!draw", "can't reach you in private")
    assert advice.content["m.mentions"] == {"user_ids": [player.id]}
    assert "direct chat" in advice.body

    direct = await start_direct_room(player, table.bot)
    for room, text in [(direct, "me"), (table.room, "!me")]:
        seen = await player.say(direct, "rules")
        seen = (await player.sees(direct, sender=table.bot, after=seen)).id
        await player.say(room, text)
        await player.sees(direct, "In your hand", sender=table.bot, after=seen)
    assert await table.secrets_in(table.room, player) == []


async def test_a_secret_cannot_be_delivered_as_the_invite_was_declined(solo, ann):
    await ann.leave(await ann.next_invite())
    await gets_the_card_by_asking(solo, ann)


async def test_a_secret_cannot_be_delivered_as_invites_are_blocked(account, ann):
    blocking = {"default_action": "block"}
    await ann.call("PUT", f"user/{ann.id}/account_data/m.invite_permission_config", blocking)
    table = await Scene.in_new_room(account, ann)
    await table.begin(computers=1)
    await gets_the_card_by_asking(table, ann)


async def test_a_third_person_is_in_the_direct_room_and_no_secret_goes_there(account, ann, cat):
    crowded = await start_direct_room(ann, account)
    table = await Scene.in_new_room(account, ann)
    await table.begin(computers=1)
    await ann.invite(crowded, cat)
    await cat.join(crowded)

    await table.draw()
    assert table.direct_rooms[ann] != crowded
    await ann.say(crowded, "me")
    await ann.say(crowded, "!me")
    await Scene(account, crowded, [ann]).ask(ann, "!help", "Commands")
    assert await table.secrets_in(crowded, cat) == []


async def test_one_player_sits_at_two_tables_and_the_one_that_waits_gets_the_move(game, ann, bob):
    """The table that waits is the older one, which a guess by recency would miss."""
    await game.turn_of(ann)
    direct = await game.direct_room(ann)
    newer = await Scene.in_new_room(game.bot, ann, bob)
    await newer.begin(computers=0)
    if newer.awaited is ann:
        await ann.say(newer.room, "!draw")
        await ann.sees(direct, "You drew", sender=game.bot)
        await newer.move("!add")

    await game.move("pass", direct)
    assert "Ann passed." in game.board.body
    assert await newer.said_since(newer.board.id) == []


async def test_one_player_sits_at_two_tables_that_both_wait_and_is_asked(solo, ann):
    direct = await solo.direct_room(ann)
    second = await Scene.in_new_room(solo.bot, ann)
    await second.begin(computers=1)

    asked = await ann.say(direct, "pass")
    question = await ann.sees(direct, sender=solo.bot, after=asked)
    first, other = re.findall(r"at \w+ pass", question.body)
    assert first != other

    await ann.say(direct, first)

    def passed_in():
        rooms = (solo.room, second.room)
        return [r for r in rooms if any("Ann passed." in e.body for e in ann.timelines[r])]

    (room,) = await ann.until(passed_in)
    untouched = second if room == solo.room else solo
    assert await untouched.said_since(untouched.board.id) == []


async def test_solo_play_in_a_direct_room(account, ann):
    table = Scene(account, await start_direct_room(ann, account), [ann])
    await table.ask(ann, "new welcome", "Seats taken: 1")
    await table.ask(ann, "addbot", "Seats taken: 2")
    board = await table.ask(ann, "begin", "🏰")
    while "🏆" not in board.body:
        asked = await ann.say(table.room, "2" if "Dungeon 2" in board.body else "1")
        board = await ann.sees(table.room, "🏰", "🏆", sender=account, after=asked)
    assert await table.secrets_in(table.room, ann)
    assert ann.invites == []
