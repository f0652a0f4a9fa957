from tests.core.club import begin_game
from tests.web.pages import replied


async def test_a_hint_offers_its_move_and_names_no_page_of_the_chat(fantasy_web, no_rate_limit):
    [ann] = await begin_game(fantasy_web.club.plain, "Ann", game="super")
    page = await fantasy_web.page_of(ann)
    for made in range(8):
        hint = await page.answer_to("hint")
        [reply] = hint["replies"]
        [offer] = reply["choices"]
        named, _reason = replied(hint).splitlines()
        assert named.removeprefix("💡 ") == offer["label"].removeprefix("▶ ")
        assert "!" not in offer["label"]
        await page.act(offer["move"])
        table = await fantasy_web.settle(ann, page)
        assert table.moves[made][1] == offer["move"]


async def test_a_game_without_hints_says_so(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob", game="relay")
    page = await web.page_of(ann)
    assert not page.frame.get("can_hint")
    assert await page.act("hint") == "Relay has no hints."
