"""The pages behind "More", which between them hold every move of a turn."""

from collections.abc import Sequence

from delvebot import Choice, Text, bold, lines, paragraphs
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Item
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import BACKPACK_PLACES, EQUIPMENT_PLACES, State, Track
from delvebot_super_fantasy._screens import buttons, descriptions, squares, status
from delvebot_super_fantasy._screens.page import Page, Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, worded

_ROWS_A_PAGE = 7


def more(state: State, _words: str) -> Page:
    sheets = [
        Choice.page(_("👥 Heroes"), "heroes"),
        Choice.page(_("👹 Monsters"), "monsters"),
        Choice.page(_("🚩 Mission"), "mission"),
        buttons.whole_map(),
    ]
    position = Position(state) if state.turn else None
    if position is None or position.has_open_question:
        text = status.party(state) if state.round else status.goals(state)
        return Page(text, [*buttons.in_rows(sheets, 2), buttons.back()])
    menus = [
        (_("⚔️ Within reach"), "reach", _within_reach(position)),
        (_("👣 Walk to…"), "walk", position.offered("walk")),
        (_("👣 Move freely"), "do move", position.offered("move")),
        (_("✨ Abilities"), "abilities", True),
        (_("🎒 Items"), "items", position.hero.equipped + position.hero.backpack),
    ]
    own = [buttons.own_page(position, label, page) for label, page, has_any in menus if has_any]
    text = paragraphs(status.kit(position.hero), status.SIGNS)
    return _page(position, text, buttons.in_rows(own + sheets, 2), "")


def reach(position: Position, number: str) -> Page | None:
    rows = [buttons.row(position, offer) for offer in _within_reach(position)]
    return _paged(position, _("What you can do from this square."), rows, "reach", number)


def walks(position: Position, number: str) -> Page | None:
    def steps(offer: Offer) -> tuple[bool, int]:
        return not offer.arrives, offer.test.need if offer.test else 0

    nearest_first = sorted(position.offered("walk"), key=steps)
    rows = buttons.in_rows([buttons.opener(position, offer) for offer in nearest_first], 2)
    text = _(
        "Walk to what? The nearest come first.\n🧭 You can only get nearer. ⚠️ A trap is in the way."
    )
    return _paged(position, text, rows, "walk", number)


def abilities(position: Position, _words: str) -> Page:
    hero = position.hero
    rows: list[Row] = []
    for track in hero.tracks:
        own = [offer for offer in position.offers if offer.source == track]
        rows += (buttons.row(position, offer) for offer in own if offer.verb == "recharge")
        rows += _use_rows(position, track, track.ability.id)
    for offer in position.offered("focus"):
        assert isinstance(offer.source, Track)
        label = _("⭐ Stars charge {ability}", ability=worded(offer.source.ability.name))
        rows.append([Choice(label, offer.move())])
    focus = worded(hero.tracks[hero.focus].ability.name)
    text = paragraphs(
        lines(*map(descriptions.ability, hero.tracks)),
        _(
            "A full ability costs no dice, but needs a target. Spend dice on ⚡ to charge one. "
            "Stars that you roll charge {ability} first.",
            ability=focus,
        ),
    )
    return _page(position, text, rows, "more")


def items(position: Position, _words: str) -> Page:
    hero = position.hero
    text = paragraphs(
        lines(
            _("Equipped, {n} of {most}:", n=len(hero.equipped), most=EQUIPMENT_PLACES),
            *map(descriptions.item, hero.equipped),
        ),
        lines(
            _("Backpack, {n} of {most}:", n=len(hero.backpack), most=BACKPACK_PLACES),
            *map(descriptions.item, hero.backpack),
        ),
        _("Using, equipping and handing over cost no dice."),
    )
    held = dict.fromkeys(hero.backpack + hero.equipped)
    choices = [buttons.own_page(position, _labels.item(each), f"item {each.id}") for each in held]
    return _page(position, text, buttons.in_rows(choices, 2), "more")


def item(position: Position, word: str) -> Page | None:
    hero = position.hero
    held = next((each for each in hero.backpack + hero.equipped if each.id == word), None)
    if held is None:
        return None
    uses = _use_rows(position, held, word)
    chores = position.offered("equip", "swap", "stow", "give", "drop")
    rows = [buttons.row(position, offer) for offer in chores if offer.source == held]
    idle = _("It would do nothing just now.") if held.power and not uses else None
    return _page(position, lines(descriptions.item(held), idle), uses + rows, "items")


def targets(position: Position, words: str) -> Page | None:
    """`words` are an ability or an item, and perhaps a row of the map."""
    word, _space, line = words.partition(" ")
    offers = [offer for offer in position.offered("use") if offer.words.split()[0] == word]
    if not offers:
        return None
    rows, marked = squares.chooser(position, offers, f"use {word}", line)
    named = [
        Choice(buttons.target_name(offer.target) or buttons.label(position, offer), offer.move())
        for offer in offers
        if not (line or isinstance(offer.target, int))
    ]
    source = offers[0].source
    assert source
    text = lines(
        descriptions.item(source) if isinstance(source, Item) else descriptions.ability(source),
        bold(_("Choose a marked square.") if marked and not named else _("Choose a target.")),
    )
    menu = "items" if isinstance(source, Item) else "abilities"
    parent = f"use {word}" if line else menu
    return _page(position, text, buttons.in_rows(named, 2) + rows, parent)._replace(marked=marked)


def _use_rows(position: Position, source: Track | Item, word: str) -> list[Row]:
    uses = [offer for offer in position.offered("use") if offer.source == source]
    if len(uses) > 1:
        return [[buttons.own_page(position, [buttons.source_name(source), " …"], f"use {word}")]]
    return [buttons.row(position, offer) for offer in uses]


def _within_reach(position: Position) -> list[Offer]:
    return [
        offer
        for offer in position.offers
        if (offer.verb == "attack" and not offer.last_word)
        or (isinstance(offer.target, Thing) and offer.verb not in ("walk", "use"))
    ]


def _paged(
    position: Position, text: Text, rows: Sequence[Row], page: str, number: str
) -> Page | None:
    starts = {str(n): start for n, start in enumerate(range(0, len(rows), _ROWS_A_PAGE), 1)}
    start = starts.get(number or "1")
    if start is None:
        return None
    shown = rows[start : start + _ROWS_A_PAGE]
    n = start // _ROWS_A_PAGE + 1
    foot = [*buttons.back(f"{page} {n - 1}" if start else "more")]
    if n < len(starts):
        foot.append(buttons.own_page(position, _("Next »"), f"{page} {n + 1}"))
    return Page(paragraphs(status.whose_turn(position), text), [*shown, foot])


def _page(position: Position, text: Text, rows: Sequence[Row], parent: str) -> Page:
    return Page(paragraphs(status.whose_turn(position), text), [*rows, buttons.back(parent)])
