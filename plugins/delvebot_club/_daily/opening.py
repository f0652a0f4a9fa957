"""Opens the daily's tables, and never a second one for a try."""

from msgspec import structs

from delvebot import Choice, Denied, OpenedTable, Reply, Request, Text, Typed
from delvebot_club import _when
from delvebot_club._daily import counting, dungeon, spent, tries, vetting
from delvebot_club._daily.dates import DAYS_KEPT, date_of, day_of
from delvebot_club._daily.screens import PARTY, PLAY, PRACTICE, STANDINGS, TRY_IS_USED
from delvebot_club._members import Member, Try, private_chat_of, sender_of
from delvebot_club._words import _


async def solo(request: Request, day: int) -> "Text | Reply":
    """The try is claimed first, so that two taps at once open one table."""
    storage, player = request.storage, sender_of(request)
    if await is_over(request, day):
        return _used(request, day)
    trial = await vetting.of(day, storage, request.actions)
    if not trial.passed:
        return await vetting.ask_to_wait(request, day, PLAY.move)
    await counting.stop_stale_tries(player, day, storage, request.actions)

    def claim(member: Member) -> None:
        member.tries.setdefault(day, Try(day, once=request.id, chat=request.place))

    def release(member: Member) -> None:
        if member.tries.get(day) == its and not its.table:
            del member.tries[day]

    def note_table(member: Member) -> None:
        if member.tries.get(day) == its:
            member.tries[day] = structs.replace(its, table=table.id)

    its = (await tries.edit(storage, player, claim)).tries[day]
    if its.chat is None:
        return _way_back(request, its)
    try:
        plan = dungeon.solo(day, trial, its.chat, request.user)
        table = await request.actions.open_table(its.once, plan)
    except Denied:
        await tries.edit(storage, player, release)
        raise
    await tries.edit(storage, player, note_table)
    return ""


async def party(request: Request, day: int) -> "Text | Reply":
    if await is_over(request, day):
        return _used(request, day)
    its = (await tries.read(request.storage, sender_of(request))).tries.get(day)
    if its and its.table:
        return _way_back(request, its)
    trial = await vetting.of(day, request.storage, request.actions)
    if not trial.passed:
        return await vetting.ask_to_wait(request, day, PARTY.move)
    await counting.stop_stale_tries(sender_of(request), day, request.storage, request.actions)
    plan = dungeon.party(day, trial, request.place, request.user)
    await request.actions.open_table(request.id, plan)
    return ""


async def practice(request: Request, today: int, words: str) -> "Text | Reply":
    """With no date, it is the newest dungeon that they may practise.

    Old dates are refused, or anyone could have the computers vet thousands of them.
    """
    newest = today if await is_over(request, today) else today - 1
    typed = _when.past_date(words, request.language, date_of(today)) if words else date_of(newest)
    if typed is None or not today - DAYS_KEPT < day_of(typed) <= today:
        example = Typed(f"daily practice {date_of(today - 1).isoformat()}")
        return _("Give a weekday, or a date in the last two weeks: {command}", command=example)
    if day_of(typed) > newest:
        return Reply(_("Today's dungeon opens for practice once your try has ended."), [PLAY])
    day = day_of(typed)
    trial = await vetting.of(day, request.storage, request.actions)
    if not trial.passed:
        return await vetting.ask_to_wait(request, day, f"{PRACTICE.move} {typed.isoformat()}")
    plan = dungeon.practice(day, trial, private_chat_of(sender_of(request)), request.user)
    await request.actions.open_table(request.id, plan)
    return ""


async def is_over(request: Request, day: int) -> bool:
    """The table is asked too, since its ending does not name someone who was kicked."""
    player = sender_of(request)
    its = (await tries.read(request.storage, player)).tries.get(day)
    if its is None:
        return await spent.has(request.storage, player, day)
    return bool(its.outcome or (its.table and not await request.actions.is_open(its.table)))


def _used(request: Request, day: int) -> Reply:
    if request.in_window:
        return Reply(TRY_IS_USED, [STANDINGS, PRACTICE])
    text = _(
        "You have had your try for {date}, and a new dungeon comes at your midnight. "
        "To play it again, unranked: {command}",
        date=date_of(day).isoformat(),
        command=Typed(PRACTICE.move),
    )
    return Reply(text, [STANDINGS, PRACTICE], brief=not request.chat.private)


async def ways_to_unfinished(request: Request, member: Member, today: int) -> list[Choice]:
    """To the sender's tries of earlier dates."""
    return [
        Choice(_("▶ Finish {date}", date=date_of(day).isoformat()), _back_to(request, its))
        for day, its in member.tries.items()
        if day < today
        and its.table
        and not its.outcome
        and await request.actions.is_open(its.table)
    ]


def _back_to(request: Request, its: Try) -> str:
    return OpenedTable(its.table, dungeon.GAME, request.chat, request.place, ()).watch_command


def _way_back(request: Request, its: Try) -> Reply:
    back = _back_to(request, its)
    text = _("Your try at today's dungeon has begun. To go back: {command}", command=Typed(back))
    choice = Choice(_("▶ Back to your try"), back, style="main")
    if request.in_window:
        return Reply(_("Your try at today's dungeon has begun."), [choice])
    return Reply(text, [choice], brief=not request.chat.private)
