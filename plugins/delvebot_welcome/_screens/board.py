"""The board. It shows nothing secret, whoever's view it is made from."""

from delvebot import Name, Screen, Text, bold, join, lines, paragraphs
from delvebot_welcome._rules.cards import DECK
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View
from delvebot_welcome._screens.equipment import equipment
from delvebot_welcome._screens.questions import question
from delvebot_welcome._screens.recap import recap
from delvebot_welcome._words import TITLE, _

_STRENGTHS = ", ".join(str(monster.value) for monster in DECK)


def board(view: View) -> Screen:
    if view.phase is Phase.OVER:
        return Screen(paragraphs(_final_standings(view), recap(view)))
    asked = question(view)
    round_ = None if view.phase is Phase.CHOOSE else paragraphs(equipment(view), _piles(view))
    standings = lines(*(_standing(view, seat) for seat in range(len(view.scores))))
    return Screen(paragraphs(_heading(view), round_, standings, asked.text), asked.choices)


def brief_board(view: View) -> Screen:
    """Once everyone has had a turn, without the lines that teach the game."""
    is_learning = not view.results and len(view.bids) < len(view.scores)
    if is_learning or view.phase is Phase.OVER:
        return board(view)
    asked = question(view, brief=True)
    title = bold(_("🏰 Round {round}", round=len(view.results) + 1))
    is_bidding = view.phase not in (Phase.FIGHT, Phase.CHOOSE)
    text = paragraphs(
        lines(
            join(" · ", [title, _pile_sizes(view) if is_bidding else None]),
            None if view.phase is Phase.CHOOSE else equipment(view),
        ),
        lines(join("  ", (_standing(view, seat) for seat in range(len(view.scores)))), asked.text),
    )
    return Screen(text, asked.choices)


def _heading(view: View) -> Text:
    return lines(
        bold(_("🏰 {title} · round {round}", title=TITLE, round=len(view.results) + 1)),
        _("When all the others pass, you run the dungeon.") if view.phase <= Phase.PLACE else None,
        _("Survive twice ⭐ to win. Die twice 💀 and you're out."),
    )


def _piles(view: View) -> "Text | None":
    if view.phase is Phase.FIGHT:
        return None
    return lines(
        _pile_sizes(view),
        _("The {n} monster cards have strength {strengths}.", n=len(DECK), strengths=_STRENGTHS),
        _("An unbeaten monster costs its strength in ❤️."),
    )


def _pile_sizes(view: View) -> Text:
    return _("Dungeon {dungeon} · Deck {deck}", dungeon=len(view.face_down), deck=view.deck)


def _final_standings(view: View) -> Text:
    def rank(seat: int) -> tuple[bool, int, int]:
        score = view.scores[seat]
        return score.out, -score.successes, score.failures

    return lines(*(_standing(view, seat) for seat in sorted(range(len(view.scores)), key=rank)))


def _standing(view: View, seat: int) -> Text:
    score = view.scores[seat]
    marker = "▶" if seat == view.turn and view.phase is not Phase.OVER else "•"
    status = _("(out)") if score.out else None if seat in view.bidders else _("(passed)")
    return join(" ", [marker, Name(seat), "⭐" * score.successes + "💀" * score.failures, status])
