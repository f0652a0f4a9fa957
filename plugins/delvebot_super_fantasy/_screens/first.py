"""The first page, for each kind of choice that the game can be waiting for."""

from msgspec.structs import replace

from delvebot import Choice, Name, Text, bold, join, lines, paragraphs
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Attribute, HeroKind, Item
from delvebot_super_fantasy._rules import opening, turns
from delvebot_super_fantasy._rules.state import Result, State, Track
from delvebot_super_fantasy._screens import (
    buttons,
    descriptions,
    numbered,
    plan_buttons,
    squares,
    status,
)
from delvebot_super_fantasy._screens.advice import suggestions
from delvebot_super_fantasy._screens.danger import Danger
from delvebot_super_fantasy._screens.page import Page, Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, ngettext, worded

_GOOD = 3
_DEADLY = 0.25
_MOST_ROWS = 7
_MOST_BUTTONS = 22
"""With End turn, Map and More, as many as the tightest networks with buttons can show."""
_ROOM_FOR_BLURBS = 260
"""The longest briefing, with its rumour, that leaves a caption room for the heroes' blurbs."""


def first_page(state: State, *, brief: bool = False) -> Page:
    if state.result:
        return _summary(state)
    if not state.round:
        return _hero_choice(state)
    if not state.turn:
        return _between_turns(state, brief=brief)
    position = Position(state)
    if state.turn.steps:
        return move_ending(position)
    if state.turn.found:
        return _find(position, state.turn.found)
    return _level_up(position) if position.hero.improvements else _turn(position, brief=brief)


def move_ending(position: Position, line: str = "") -> Page:
    rows, marked = squares.chooser(position, position.offered("go"), "go", line)
    prompt = ngettext(
        "👣 You may go {n} step. Choose a marked square.",
        "👣 You may go up to {n} steps. Choose a marked square.",
        position.turn.steps,
    )
    pins = _("📌 A monster would pin you there.") if marked & position.dungeon.zones else None
    text = paragraphs(_overview(position.state), lines(status.whose_turn(position), prompt, pins))
    last = buttons.back() if line else [Choice(_("Stay here"), "stay"), buttons.more()]
    return Page(text, [*rows, last], marked)


def _hero_choice(state: State) -> Page:
    mission = state.content.mission
    seats = opening.choosing(state)
    free = opening.unchosen(state)
    blurbs = [[kind.icon, " ", worded(kind.blurb)] for kind in free]
    text = paragraphs(
        lines(bold(worded(mission.title)), status.briefing(state)),
        lines(status.goals(state), status.clock(state)),
        lines(
            status.party_in_brief(state),
            bold(_("Choose a hero: {players}", players=join(", ", map(Name, seats)))),
            *(blurbs if len(mission.briefing + mission.rumour) <= _ROOM_FOR_BLURBS else ()),
        ),
    )
    rows = [[Choice(_hero_label(kind), f"hero {kind.id}")] for kind in free]
    return Page(text, [*rows, [Choice.page(_("🔍 Compare the heroes"), "heroes")]])


def _hero_label(kind: HeroKind) -> Text:
    """What the hero is good at."""
    values = {attribute: getattr(kind.attributes, attribute) for attribute in Attribute}
    good = [each for each in values if values[each] >= _GOOD]
    best = sorted(good, key=lambda each: -values[each])[:2]
    strengths = join(", ", ([_labels.ATTRIBUTES[each], " ", values[each]] for each in best))
    return [kind.icon, " ", worded(kind.name), f" ❤️{kind.hearts} ", strengths]


def _between_turns(state: State, *, brief: bool) -> Page:
    rows = [
        [
            Choice(
                _("{icon} {player}: take the turn", icon=hero.kind.icon, player=Name(hero.seat)),
                f"turn {hero.kind.id}",
                style="main",
            )
        ]
        for hero in turns.waiting(state)
    ]
    text = paragraphs(_overview(state, brief=brief), bold(_("Who goes next? Any order will do.")))
    return Page(text, [*rows, [buttons.more()]])


def _turn(position: Position, *, brief: bool) -> Page:
    text = paragraphs(_overview(position.state, brief=brief), active_hero(position))
    rows = _suggested_rows(position)
    end_turn = _end_turn(position)
    if brief:
        return Page(text, [*numbered.best_rows(rows), [end_turn, buttons.more()]])
    return Page(text, [*rows, [end_turn], [buttons.whole_map(), buttons.more()]])


def _suggested_rows(position: Position) -> list[Row]:
    """The first walk that has a plan is followed by it. Other walks have theirs on their pages."""
    rows: list[Row] = []
    plan: Row = []
    for offer in suggestions(position):
        rows.append(buttons.row(position, offer))
        if not plan and (plan := plan_buttons.row(position, offer)):
            rows.append(plan)
    del rows[_MOST_ROWS:]
    while sum(map(len, rows)) > _MOST_BUTTONS:
        rows.pop()
    return rows


def active_hero(position: Position) -> Text:
    pinning = position.pinning
    by = _labels.figure(pinning[0]) if len(pinning) == 1 else ", ".join(m.letter for m in pinning)
    pinned = _("📌 Pinned by {monsters}", monsters=by)
    return lines(
        join(" · ", [status.whose_turn(position), pinned if pinning else None]),
        status.kit(position.hero),
    )


def _end_turn(position: Position) -> Choice:
    dice = position.turn.dice
    found = position.danger
    end = _("End turn, keep {n} 🛡", n=dice) if dice else _("End turn")
    return Choice(
        join(" · ", [end, _risks(found)]),
        "end",
        number=numbered.END_TURN,
        style="danger" if found.fall >= _DEADLY else "plain",
    )


def _risks(found: Danger) -> Text:
    signs = {"💔": found.hurt, "💀": found.fall}
    return join(
        " ",
        (
            f"{sign}{buttons.percent(round(odds, 9))}"
            for sign, odds in signs.items()
            if round(odds, 9)
        ),
    )


def _find(position: Position, item: Item) -> Page:
    offers = position.offers
    rivals = [offer.target for offer in offers if isinstance(offer.target, Item)]
    text = paragraphs(
        status.party_in_brief(position.state),
        lines(
            bold(_("🎁 {hero} has found something!", hero=status.hero_and_player(position.hero))),
            descriptions.item(item),
            None if item.power or rivals else _("It works only while it is equipped."),
        ),
        lines(_("No room, unless it replaces:"), *map(descriptions.item_in_brief, rivals))
        if rivals
        else None,
    )
    rows = [buttons.row(position, offer) for offer in offers]
    return Page(text, [*rows, [buttons.more()]])


def _level_up(position: Position) -> Page:
    hero = position.hero
    may_focus_next = hero.improvements == 1 and position.turn.dice > 0
    changes = []
    rows = []
    for offer in position.offers:
        old = offer.source
        assert isinstance(old, Track)
        new = replace(old, level=old.level + 1)
        changes.append(descriptions.improvement(old, new))
        row = [Choice(["⬆️ ", descriptions.ranked(new)], offer.move())]
        if may_focus_next and old is not hero.tracks[hero.focus]:
            row.append(Choice.plan(_("+ ⭐ Stars charge it"), offer.move(), f"focus {offer.words}"))
        rows.append(row)
    prompt = _("⬆️ Level up! {hero}, improve one ability.", hero=status.hero_and_player(hero))
    key = _("⚡ is the charge that it needs.")
    text = paragraphs(status.party_in_brief(position.state), lines(bold(prompt), *changes, key))
    return Page(text, [*rows, [buttons.more()]])


def _summary(state: State) -> Page:
    return Page(paragraphs(outcome(state), status.party(state)))


def outcome(state: State) -> Text:
    if state.result is Result.WON:
        how: Text = _(
            "Done in round {round} of {rounds}.", round=state.round, rounds=state.content.rounds
        )
    elif state.result is Result.WIPED_OUT:
        how = _("The whole party fell in round {round}.", round=state.round)
    else:
        how = _("Time ran out in round {round}.", round=state.round)
    title = [
        bold(worded(state.content.mission.title)),
        " · ",
        worded(state.content.difficulty.name),
    ]
    level = _("The party reached level {level}.", level=state.level)
    return lines(title, [how, " ", level], status.goals(state))


def _overview(state: State, *, brief: bool = False) -> Text:
    party = status.party(state, " · " if brief else "\n")
    return lines([status.next_goal(state), " · ", status.clock(state)], party)
