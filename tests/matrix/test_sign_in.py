import pytest

from delvebot import SetupError
from delvebot_matrix._errors import SignedOut


async def devices(account):
    listed = (await account.call("GET", "devices"))["devices"]
    return [device["device_id"] for device in listed if device["display_name"] == "delvebot"]


async def sign_the_bot_out(account):
    user = {"type": "m.id.user", "user": account.id}
    auth = {"type": "m.login.password", "identifier": user, "password": account.password}
    await account.call("POST", "delete_devices", {"devices": await devices(account), "auth": auth})


async def test_restarts_keep_the_token_and_the_device(stopped_bot, account):
    for _restart in range(7):  # More than Synapse allows logins.
        assert await stopped_bot.connect() == account.id
    assert len(await devices(account)) == 1


async def test_a_stale_token_falls_back_to_the_password(stopped_bot, account):
    await stopped_bot.connect()
    before = await devices(account)
    await sign_the_bot_out(account)
    await stopped_bot.connect(matrix_token="expired")
    assert await devices(account) == before


async def test_a_bot_that_is_signed_out_while_it_runs_signs_in_again(bot, account, ann, room):
    await sign_the_bot_out(account)
    await ann.say(room, "wake up")
    with pytest.raises(SignedOut):
        await bot.listening
    bot.listen()
    await ann.say(room, "still there?")
    await bot.inputs_until("still there?")


async def test_a_token_alone_signs_in(stopped_bot, account):
    only_token = {"matrix_token": account.token, "matrix_user": "", "matrix_password": ""}
    assert await stopped_bot.connect(**only_token) == account.id


async def test_a_trailing_slash_and_a_bare_user_name_do(stopped_bot, account):
    name = account.id[1:].partition(":")[0]
    loose = {"matrix_homeserver": f"{account.homeserver}/", "matrix_user": name}
    assert await stopped_bot.connect(**loose) == account.id
    assert await stopped_bot.connect(**loose, matrix_token=account.token) == account.id


async def test_someone_elses_token_is_refused(stopped_bot, ann):
    with pytest.raises(SetupError, match=f"belongs to {ann.id}"):
        await stopped_bot.connect(matrix_token=ann.token)


async def test_an_address_that_is_no_homeserver_is_named(stopped_bot, account):
    with pytest.raises(SetupError, match=r"DELVEBOT_MATRIX_HOMESERVER.*404"):
        await stopped_bot.connect(matrix_homeserver=f"{account.homeserver}/element")
