"""Lanterns in words: the board, the hand, the story, and why a move is refused."""

from delvebot import Catalog, Choice, Name, Screen, Text, bold, join, lines, paragraphs
from delvebot_lanterns.rules import BRIGHTEST, CARD_OF_MOVE, FULL_HAND, PASS, Card, Cards, Fact
from delvebot_lanterns.views import View

_ = Catalog("delvebot_lanterns").gettext
ngettext = Catalog("delvebot_lanterns").ngettext

WORDS: dict[str, Text] = {
    "play": _("play"),
    "pass": _("pass"),
    "jade": _("jade"),
    "ruby": _("ruby"),
    "amber": _("amber"),
    "pearl": _("pearl"),
}
_SIGNS = {"jade": "🟢", "ruby": "🔴", "amber": "🟡", "pearl": "⚪"}
_BUTTONS_IN_A_ROW = 3


def board(view: View) -> Screen:
    seats = lines(*(standing(view, seat) for seat in range(len(view.scores))))
    if view.turn is None:
        return Screen(seats)
    title = bold(_("🏮 Lanterns · {n} in the pile", n=view.pile_size))
    text = paragraphs(lines(title, seats), _string(view), hand(view), prompt(view))
    return Screen(text, _choices(view))


def _choices(view: View) -> list[list[Choice]]:
    # An onlooker has no playable card, so the group's board is left with Pass.
    cards = [Choice(card_name(card), card.move) for card in view.playable]
    rows = [cards[n : n + _BUTTONS_IN_A_ROW] for n in range(0, len(cards), _BUTTONS_IN_A_ROW)]
    if view.string:
        # Where choices are numbered, "1" must not be a card on one board and Pass on the other.
        rows.append([Choice(_("🌙 Pass"), PASS, number=FULL_HAND + 1)])
    return rows


def hand(view: View) -> "Text | None":
    return _("Your hand: {cards}", cards=_card_names(view.hand)) if view.hand else None


def standing(view: View, seat: int) -> Text:
    held = view.hand_sizes[seat]
    return _("⭐ {score} {who} · {n} in hand", score=view.scores[seat], who=Name(seat), n=held)


def _string(view: View) -> "Text | None":
    return _("On the string: {cards}", cards=_card_names(view.string)) if view.string else None


def prompt(view: View) -> Text:
    if view.turn is None:
        return _("The last lantern is lit.")
    who = Name(view.turn)
    if not view.string:
        return _("▶ {who}: start a string with any lantern.", who=who)
    return lines(
        _("{who} takes the string if the rest pass.", who=Name(view.leader)),
        _("▶ {who}: hang {wanted}, or pass.", who=who, wanted=_wanted(view.string[-1])),
    )


def _wanted(last: Card) -> Text:
    if last.number == BRIGHTEST:
        return _("any 9 or 1")
    return _("a higher {colour} or any {n}", colour=WORDS[last.colour], n=last.number)


def refusal(view: View, typed: str) -> "Text | None":
    if typed == PASS and not view.string:
        return _("The string is empty, so you must hang a lantern.")
    card = CARD_OF_MOVE.get(typed) or CARD_OF_MOVE.get(f"play {typed}")
    if card is None:
        return None
    if view.string and not card.outshines(view.string[-1]):
        wanted = _wanted(view.string[-1])
        return _("That does not outshine the last lantern. Hang {wanted}, or pass.", wanted=wanted)
    if view.hand and card not in view.hand:
        return lines(_("You do not hold {card}.", card=card_name(card)), hand(view))
    return None


def story(fact: Fact) -> Text:
    who = Name(fact.seat)
    match fact.what:
        case "hung":
            return _("🏮 {who} hangs {card}.", who=who, card=_card_names(fact.cards))
        case "passed":
            return _("🌙 {who} passes.", who=who)
        case "drew":
            return _("You draw {card}.", card=_card_names(fact.cards))
        case "took":
            return ngettext(
                "✨ {who} takes one lonely lantern.",
                "✨ {who} takes a string of {n} lanterns!",
                len(fact.cards),
                who=who,
            )


def card_name(card: Card) -> Text:
    return [_SIGNS[card.colour], " ", WORDS[card.colour], " ", card.number]


def _card_names(cards: Cards) -> Text:
    return join(", ", map(card_name, cards))
