"""One action's page: what it does, and every number of dice."""

from delvebot import Choice, Text, bold, join, lines, paragraphs
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Item
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._rules.combat import MOST_DAMAGE
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, Track
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens import buttons, descriptions, plan_buttons, status
from delvebot_super_fantasy._screens.page import Page, Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, ngettext


def action(position: Position, words: str) -> Page | None:
    """`words` are the move without its dice, and for an attack the weapon may follow."""
    tested = [offer for offer in position.offers if offer.test]
    offer = next((offer for offer in tested if offer.move() == words), None)
    if offer is None:
        return None
    if isinstance(offer.target, Monster) and offer.verb == "attack":
        text, rows = _attack(position, offer, offer.target)
    else:
        title = bold(buttons.label(position, offer))
        text = lines(title, _purpose(offer), _warning(offer, position.state.content))
        rows = buttons.in_rows([buttons.roll(offer, dice) for dice in buttons.counts(position)], 3)
        if plan := plan_buttons.row(position, offer):
            rows.append(plan)
    return Page(
        paragraphs(status.whose_turn(position), lines(text, _faces(offer))), [*rows, buttons.back()]
    )


def _attack(position: Position, offer: Offer, monster: Monster) -> tuple[Text, list[Row]]:
    test = offer.test
    weapon = offer.source
    assert test
    assert isinstance(weapon, Item)
    damages = range(1, MOST_DAMAGE + 1)
    ambush = position.state.content.house.ambush
    advantages: dict[str, Text] = {
        buttons.BEHIND: _("↩️ From behind, its Protection is 1 lower."),
        buttons.ASLEEP: ["💤 ", _("While it sleeps, its Protection is {n} lower.", n=ambush)],
    }
    text = lines(
        [bold(buttons.label(position, offer)), " ", status.condition(monster)],
        descriptions.item(weapon),
        advantages.get(buttons.advantage(position, offer)),
        _(
            "Roll {one} for 1 damage (💥), {two} for 2, {three} for 3.",
            one=test.need,
            two=2 * test.need,
            three=3 * test.need,
        ),
    )
    rows: list[Row] = []
    for dice in buttons.counts(position):
        odds = (
            f"{n}💥 {buttons.percent(test.odds(dice, n))}"
            for n in damages
            if n == 1 or test.odds(dice, n)
        )
        rows.append([Choice(join(" · ", [f"{dice}🎲", *odds]), offer.move(dice))])
    others = [
        buttons.own_page(position, buttons.source_name(other.source), f"do {other.move()}")
        for other in position.offered("attack")
        if other.target is monster and other is not offer
    ]
    return text, rows + buttons.in_rows(others, 2)


def _purpose(offer: Offer) -> Text:
    assert offer.test
    if isinstance(offer.source, Track):
        return lines(
            descriptions.ability(offer.source),
            _("The odds are those of filling it. Spare charge goes to the next ability."),
        )
    if offer.verb == "move":
        return _("Roll Speed, then choose any square within that many steps.")
    if offer.verb in WALKS:
        return _walk(offer, offer.test.need)
    thing = offer.target
    need = offer.test.need
    assert isinstance(thing, Thing)
    if offer.verb == "pick" and thing.sort is Sort.CHEST:
        return _("Roll {need} with Wits to find a magic item.", need=need)
    if thing.test and offer.verb != "disarm":
        return _(
            "Roll {need} with {attribute}.", need=need, attribute=_labels.ATTRIBUTES[thing.test]
        )
    return {
        "pick": _("Roll {need} with Wits to open it quietly.", need=need),
        "break": _("Roll {need} with Strength. The noise wakes the room behind it.", need=need),
        "smash": _("Roll {need} with Strength to find a small item.", need=need),
        "disarm": _("Roll {need} with Wits. Failing does not set it off.", need=need),
    }[offer.verb]


def _walk(offer: Offer, steps: int) -> Text:
    target = buttons.target_name(offer.target)
    aim = {
        "walk": _("Roll Speed and walk up to {target}.", target=target),
        "flank": _("Roll Speed and get behind {target}, where it is easier to hit.", target=target),
        "stalk": _("Roll Speed and get in range of {target}, outside its zone.", target=target),
    }[offer.verb]
    if offer.arrives:
        way = ngettext(
            "It is {n} step away.",
            "It is {n} steps away. A lower roll takes you part of the way.",
            steps,
        )
    else:
        way = ngettext(
            "🧭 The way is blocked: you can only get {n} step nearer.",
            "🧭 The way is blocked: you can only get {n} steps nearer.",
            steps,
        )
    return lines(aim, way)


def _warning(offer: Offer, content: Content) -> "Text | None":
    if not offer.trapped:
        return None
    if offer.verb not in WALKS and isinstance(offer.target, Thing) and offer.target.trap:
        harm = descriptions.trap(offer.target.trap, content)
        return lines(
            _("⚠️ Its trap ({harm}) goes off, unless it is disarmed first.", harm=harm),
            _("The bang wakes the room.") if content.house.crashes_wake_at_once else None,
        )
    return _("⚠️ The only way there crosses a trap.")


def _faces(offer: Offer) -> Text:
    assert offer.test
    return (
        _("Each die gives 1, 2 or a star worth {star}.", star=offer.test.star)
        if offer.test.two > 1
        else _("Each die gives 1 charge, or 2 on a star.")
    )
