"""An operator who limits the bot to listed chats and users."""


async def test_only_listed_chats_and_users_are_served_also_after_an_upgrade(
    start_bot, telegram, ann, bob
):
    cat = telegram.person("Cat")
    listed, unlisted = telegram.group(ann, kind="group"), telegram.group(ann)
    settings = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
    await start_bot(**settings, pacing="off", allowed_chats=listed.id, allowed_users=cat.id).ready()

    assert str(unlisted.id) in (await unlisted.message("This bot is private")).text
    bob.command(bob.private, "start")
    await bob.private.message("This bot is private")
    cat.command(cat.private, "start")
    await cat.private.board("Play")

    await listed.board("Play")
    bob.command(supergroup := ann.upgrade(listed), "new")
    await supergroup.board("Join")
    assert len(supergroup.history) == 1
