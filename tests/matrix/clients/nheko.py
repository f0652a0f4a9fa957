"""A screenshot of Debian's nheko, in a window as narrow as a phone, on a screen of its own."""

import asyncio
import os
import signal

from tests.waiting import until

WIDTH, HEIGHT = 412, 892
_SECONDS_TO_SETTLE = 5  # It gives no sign that it has synced, or that its pictures have loaded.
_SETTINGS = """\
[General]
run_without_secure_secrets_service=true
[auth]
access_token={token}
device_id={device}
home_server={homeserver}
user_id={user}
[user]
group_view=false
theme=light
read_receipts=false
[window]
width={width}
height={height}
"""


async def run(*command, **how):
    return await asyncio.create_subprocess_exec(*map(str, command), start_new_session=True, **how)


async def photograph(person, room_name, folder, path):
    who = {"type": "m.id.user", "user": person.id}
    form = {"type": "m.login.password", "identifier": who, "password": person.password}
    login = await person.call("POST", "login", form)
    settings = _SETTINGS.format(
        token=login["access_token"],
        device=login["device_id"],
        homeserver=person.homeserver,
        user=person.id,
        width=WIDTH,
        height=HEIGHT,
    )
    (folder / ".config/nheko").mkdir(parents=True)
    (folder / ".config/nheko/nheko.conf").write_text(settings)

    with (folder / "display").open("w") as number:
        size = f"{WIDTH}x{HEIGHT}x24"
        screen = await run("Xvfb", "-displayfd", 1, "-screen", 0, size, stdout=number)
    display = (await until((folder / "display").read_text)).strip()
    variables = {"PATH": os.environ["PATH"], "HOME": folder, "DISPLAY": f":{display}"}
    variables |= {"QT_QUICK_BACKEND": "software", "LANG": "C.UTF-8"}
    nheko = await run("dbus-run-session", "nheko", env=variables)
    dismiss_the_backup_dialog = ("mousemove", 358, 853, "click", 1, "sleep", 1)
    open_the_room = ("key", "ctrl+k", "sleep", 1, "type", room_name)
    click_the_first_match = ("mousemove", 150, 278, "click", 1)
    try:
        for command in (
            ("xdotool", "sleep", _SECONDS_TO_SETTLE, *dismiss_the_backup_dialog, *open_the_room),
            (
                "xdotool",
                "sleep",
                1,
                *click_the_first_match,
                "mousemove",
                0,
                0,
                "sleep",
                _SECONDS_TO_SETTLE,
            ),
            ("import", "-window", "root", path),
        ):
            assert await (await run(*command, env=variables)).wait() == 0
    finally:
        for process in (nheko, screen):
            os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
