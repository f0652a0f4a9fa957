"""What a seat may know, and how it is worded."""

from collections.abc import Sequence
from dataclasses import dataclass

from delvebot import Catalog, Choice, Name, Screen, Span, Text, Typed, bold, join, lines, paragraphs
from delvebot_werewolf import rules
from delvebot_werewolf.rules import DONE, Fact, Hour, Role, State

_ = Catalog("delvebot_werewolf").gettext

NIGHT_SECONDS, DAY_SECONDS = 60, 180

_ROLES: dict[Role, Text] = {
    "wolf": _("🐺 werewolf"),
    "seer": _("🔮 seer"),
    "villager": _("🌾 villager"),
}


@dataclass(frozen=True)
class View:
    """`known` has the roles that the viewer knows, and `choices` the moves that they may see."""

    seat: int | None
    day: int
    hour: Hour | None
    alive: list[int]
    known: dict[int, Role]
    choices: list[str]
    pick: int | None


def view_of(state: State, seat: int | None) -> View:
    is_over = rules.winners(state) is not None
    role = None if seat is None else state.roles[seat]
    known = {
        other: its
        for other, its in enumerate(state.roles)
        if is_over
        or other in (seat, *state.dead)
        or role == its == "wolf"
        or (role == "seer" and other in state.inspected)
    }
    if seat is not None:
        choices = rules.moves(state, seat)
    elif state.hour == "night":
        choices = []
    else:
        offered = {move for each in state.alive for move in rules.moves(state, each)}
        choices = sorted(offered, key=lambda move: (len(move), move))
    pick = None if seat is None else state.picks.get(seat)
    return View(seat, state.day, None if is_over else state.hour, state.alive, known, choices, pick)


def board(view: View) -> Screen:
    village = lines(*(_villager(view, seat) for seat in sorted({*view.alive, *view.known})))
    if view.hour is None:
        return Screen(village)
    buttons = [_choice(view, move) for move in view.choices]
    rows: list[Sequence[Choice]] = [buttons[n : n + 3] for n in range(0, len(buttons), 3)]
    if view.hour == "night" and view.seat is None:
        rows = [[Choice.page(_("🔒 My night"), "night")]]
    return Screen(paragraphs(_heading(view), village), rows)


def hand(view: View) -> Text:
    living = (seat for seat in view.known if seat == view.seat or seat in view.alive)
    return lines(*([Name(seat), ": ", _ROLES[view.known[seat]]] for seat in living))


def story(fact: Fact) -> Text:
    who, target, role = Name(fact.seat), Name(fact.target), _ROLES[fact.role]
    return {
        "dealt": _("Your secret role: {role}.", role=role),
        "stalked": _("🐺 {who} wants to eat {target}.", who=who, target=target),
        "howled": _("🐺 {who} howls: {word}", who=who, word=Span(fact.word, "name")),
        "inspected": _("🔮 You dream of {target}: {role}.", target=target, role=role),
        "eaten": _("🌅 The wolves have eaten {who}: {role}.", who=who, role=role),
        "voted": _("🗳 {who} votes for {target}.", who=who, target=target),
        "banished": _("🚪 The village banishes {who}: {role}.", who=who, role=role),
        "spared": _("⚖️ The vote is tied, so everyone stays."),
    }[fact.what]


def _heading(view: View) -> Text:
    if view.hour == "day":
        talk = _(
            "Talk it over. The vote begins in {n} minutes, or when all are done.",
            n=DAY_SECONDS // 60,
        )
        return lines(bold(_("☀️ Day {n}", n=view.day)), talk)
    if view.hour == "vote":
        return bold(_("🗳 Whom will you banish?"))
    task = _(
        "The wolves and the seer choose in private. Dawn comes in {n} seconds.", n=NIGHT_SECONDS
    )
    if any(move.startswith("eat") for move in view.choices):
        task = _("Whom will you eat? To tell your pack one word: {howl}", howl=Typed("howl …"))
    elif view.choices:
        task = _("Whose role do you want to dream of?")
    return lines(bold(_("🌙 Night {n}", n=view.day)), task)


def _villager(view: View, seat: int) -> Text:
    role = _ROLES[view.known[seat]] if seat in view.known else None
    return join(" ", ["•" if seat in view.alive else "🪦", Name(seat), role])


def _choice(view: View, move: str) -> Choice:
    if move == DONE:
        return Choice(_("✔ Done"), move)
    seat = int(move.partition("#")[2]) - 1
    return Choice(["👉 " * (seat == view.pick), Name(seat)], move)
