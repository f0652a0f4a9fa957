"""A chat's settings."""

from collections.abc import Mapping

from delvebot._commands import authority
from delvebot._commands.context import Refusal, Visit
from delvebot._contracts.game import Choice, OptionValue
from delvebot._contracts.text import Text, bold, join, lines, paragraphs
from delvebot._model.table import usual_clock
from delvebot._tables.settings import SETTINGS
from delvebot._words import languages
from delvebot._words.options import parse_options, spell
from delvebot._words.wording import _


async def settings(visit: Visit, words: str) -> None:
    sitting = visit.sitting if visit.sitting and visit.sitting.table.is_open else None
    if not (chosen := parse_options(SETTINGS, words, visit.language)):
        chats = sitting.table.chats if sitting else [visit.chat]
        held = sitting.table.settings if sitting else visit.group.settings
        _show(visit, {"clock": usual_clock(*chats)} | held)
        return
    change = join(", ", _described(chosen))
    if sitting is None:
        if not await authority.is_admin(visit):
            raise Refusal(_("Only an admin, or the host of an open table, can change settings."))
        visit.reply(change)
    elif visit.chat != sitting.table.home:
        raise Refusal(_("Only the chat that opened this table can change its settings."))
    elif await authority.has_the_say(visit) or authority.vote(
        visit,
        " ".join(["settings", *(f"{key}={spell(value)}" for key, value in chosen.items())]),
        _("{player} proposes: {setting}.", player=visit.name, setting=change),
    ):
        sitting.table.settings |= chosen
        sitting.table.page = ""
        if "clock" in chosen:
            sitting.restart_clock()
        sitting.remark(change)
    else:
        return
    visit.group.settings |= chosen


async def language(visit: Visit, words: str) -> None:
    """Each chat has its own, also at a table that is another chat's."""
    if len(found := languages.named(words)) != 1:
        choices = [Choice(languages.own_name(c), f"language {c}") for c in languages.languages()]
        visit.reply(_("🌐 Which language should I speak here?"), choices)
        return
    sitting = visit.sitting
    is_on = bool(sitting and sitting.table.is_open)
    if is_on and not (visit.my_seats or await authority.is_admin(visit)):
        raise Refusal(_("During a game, only its players or an admin can change the language."))
    visit.group.language = found[0]
    if sitting:
        for venue in sitting.table.venues:
            if venue.chat == visit.chat:
                venue.language, sitting.changed = found[0], True
    # Translators: name the language of the translation.
    done = _("🌐 I speak English here from now on.")
    if sitting and is_on:
        sitting.asides[visit.chat] = done
    else:
        visit.reply(done)


def _show(visit: Visit, held: Mapping[str, OptionValue]) -> None:
    current = {option.key: held.get(option.key, next(iter(option.values))) for option in SETTINGS}
    choices = [
        Choice([option.title, ": ", title], f"settings {option.key}={spell(value)}")
        for option in SETTINGS
        for value, title in option.values.items()
        if value != current[option.key]
    ]
    advice = _("To change one, tap it:") if visit.can.buttons else _("To change one, type:")
    visit.reply(paragraphs(lines(bold(_("Settings")), *_described(current)), advice), choices)


def _described(chosen: Mapping[str, OptionValue]) -> list[Text]:
    return [[o.title, ": ", o.values[chosen[o.key]]] for o in SETTINGS if o.key in chosen]
