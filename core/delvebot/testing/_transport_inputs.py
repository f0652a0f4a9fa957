"""Checks of what a transport hears: identity, order and redelivery."""

from delvebot.testing._transport_stage import Stage, message


class InputChecks:
    """The tests of what a transport hands to the core."""

    async def test_people_have_ids_of_their_own(self, stage: Stage) -> None:
        ann = stage.ann
        bob = stage.bob
        again = await stage.identify(ann.person)
        assert again.user.id == ann.user.id, "Ann's id changed. Use the network's id for her."
        assert ann.user.id != bob.user.id, "Ann and Bob share an id. Use the sender's."
        assert ann.user.name == "Ann", f"Ann is called {ann.user.name!r}. Report her shown name."
        if not stage.driver.names_are_ids:
            namesake = await stage.join("Ann")
            assert namesake.user.id != ann.user.id, (
                "Namesakes share an id, and so their secrets. Use the account's id, not its name."
            )

    async def test_a_person_survives_a_rename(self, stage: Stage) -> None:
        try:
            await stage.driver.rename(stage.ann.person, "Anna")
        except NotImplementedError:
            if not stage.driver.names_are_ids:
                raise
        renamed = await stage.identify(stage.ann.person)
        assert stage.driver.names_are_ids or renamed.user.id == stage.ann.user.id, (
            "A rename changed Ann's id, so she would lose her seat. Use the account's id."
        )
        await stage.send(renamed.private, message("still you"))
        await stage.sees(renamed, "still you", "A user's id must lead to them under any name.")

    async def test_a_group_is_one_chat(self, stage: Stage) -> None:
        assert stage.group == stage.bob.group, "One group came as two chats. Use the group's id."
        assert not stage.group.private, "The group came as a private chat. Unset `Chat.private`."
        assert stage.group.network == stage.transport.network, (
            "Set `Chat.network` to the transport's `network`, or no answer finds its way back."
        )

    async def test_a_private_chat_has_its_users_id(self, stage: Stage) -> None:
        said = await stage.say(stage.ann.person, "between us", private=True)
        expected = stage.group if stage.driver.one_keyboard else stage.ann.private
        assert said.chat == expected, f"Private words came from {said.chat}. Report {expected}."
        assert said.user and said.user.id == stage.ann.user.id, (  # noqa: PT018 (one fault)
            "Ann has another id in private. Use the same one in every chat."
        )

    async def test_words_come_in_as_typed(self, stage: Stage) -> None:
        typed = f"{stage.can.prefix}verbatim Őz <b>&amp; *2* :🎲"
        await stage.driver.say(stage.ann.person, typed, private=False)
        said = await stage.hears("verbatim")
        assert said.text == typed, f"{typed!r} came as {said.text!r}. Keep it whole, prefix too."

    async def test_the_bots_own_words_are_no_input(self, stage: Stage) -> None:
        await stage.show(stage.ann, message(f"{stage.can.prefix}echo"))
        await stage.identify(stage.ann.person)
        assert not stage.heard("echo"), "The bot heard itself. Drop what its own account sends."

    async def test_inputs_keep_their_order(self, stage: Stage) -> None:
        steps = [f"{stage.can.prefix}step {number}" for number in range(5)]
        for step in steps:
            await stage.driver.say(stage.ann.person, step, private=False)
        for step in steps:
            await stage.hears(step)
        heard = list(dict.fromkeys(said.text for said in stage.heard("step")))
        assert heard == steps, f"Inputs came as {heard}. Call `receive` in the chat's order."

    async def test_different_inputs_have_different_ids(self, stage: Stage) -> None:
        for _ in range(2):
            await stage.driver.say(stage.ann.person, f"{stage.can.prefix}draw", private=False)
        await stage.identify(stage.ann.person)
        assert len({said.id for said in stage.heard("draw")}) == 2, (
            "The same words, said twice, need two ids: the core drops an id that it has seen. "
            "Use the network's id for the message, or a random one if it has none."
        )

    async def test_a_failed_input_comes_again(self, stage: Stage) -> None:
        stage.host.fail_once_on = "fragile"
        await stage.driver.say(stage.ann.person, f"{stage.can.prefix}fragile", private=False)
        (first,) = await stage.until(lambda: stage.host.refused, "An input never came in.")
        if stage.driver.keeps_inputs:
            await stage.hears("fragile", "Acknowledge an input only after `receive` has returned.")
        await stage.hears_again("After `receive` raises, go on or let `listen` start afresh.")
        assert all(said.id == first.id for said in stage.heard("fragile")), (
            "An input came again with a new id, so it could count twice. Use the network's id."
        )

    async def test_listening_can_stop_and_start_again(self, stage: Stage) -> None:
        earlier = {(each.chat, each.id): each for each in stage.host.taken}
        await stage.stop_listening()
        if stage.driver.keeps_inputs:
            await stage.driver.say(stage.ann.person, f"{stage.can.prefix}meanwhile", private=False)
        stage.listen()
        if stage.driver.keeps_inputs:
            await stage.hears("meanwhile", "Let `listen` resume after the last input it handed on.")
        await stage.hears_again("`listen` must work when it is called again.")
        new = stage.heard("meanwhile") + stage.heard("anyone there")
        assert not any((said.chat, said.id) in earlier for said in new), (
            "Ids start over with each `listen`, so the core would drop new inputs as repeats. "
            "Use the network's id for the message, or a random one if it has none."
        )
