"""Plugins that an operator has installed, good and bad."""

from importlib.metadata import version

import pytest

from tests.bot_process import delvebot

OURS = f"delvebot {version('delvebot')}"
PLUGINS = {
    "hello": """
async def hello(request):
    return "Hello there"

@hookimpl
def delvebot_commands():
    return [Command("hello", "Greet", hello)]
""",
    "crashing": "raise ImportError('no such library')",
    "usurper": "delvebot_commands = hookimpl(lambda: [Command('stop', 'Mine now', None)])",
    "copycat": "from delvebot_welcome import delvebot_games",
    "welcome": "raise SystemExit('An impostor must not even be loaded.')",
    "unfinished": """
from types import SimpleNamespace
delvebot_games = hookimpl(lambda: [SimpleNamespace(id="half", minutes=1)])
""",
    "faulty": """
class Net:
    network, setup_advice = "net", ""
    configure = classmethod(lambda cls: {}["hunter2"])

delvebot_transports = hookimpl(lambda: [Net])
""",
}


@pytest.fixture
def run(tmp_path, monkeypatch, redis_url):
    site = tmp_path / "site"
    (info := site / "extras-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: extras\nVersion: 1.0\n")
    points = "".join(f"{name} = extra_{name}\n" for name in PLUGINS)
    (info / "entry_points.txt").write_text(f"[delvebot]\n{points}")
    for name, source in PLUGINS.items():
        (site / f"extra_{name}.py").write_text(f"from delvebot import Command, hookimpl\n{source}")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=":")
    return lambda *words, **more: delvebot(tmp_path, *words, redis_url=redis_url, **more)


def test_the_list_says_what_each_plugin_adds(run):
    listed = run("plugins", disabled_plugins="ratings, matrix")
    rows = [" ".join(line.split()) for line in listed.stdout.splitlines()]
    assert {
        "hello extras 1.0 commands: hello",
        "crashing extras 1.0 skipped",
        "welcome extras 1.0 skipped",
        f"ratings {OURS} disabled",
        f"telegram {OURS} transports: telegram",
    } <= set(rows)
    assert any(row.startswith(f"welcome {OURS} games: welcome; computers") for row in rows)


def test_each_bad_plugin_is_named_and_the_rest_play(run):
    played = run("run", stdin="hello\nnew welcome\nstop\nstart\n")
    assert "Hello there" in played.stdout
    assert "stopped the game" in played.stdout
    named = {
        line.split("plugin ")[1].split(":")[0]
        for line in played.stderr.splitlines()
        if "Skipping" in line
    }
    assert named == {"crashing", "usurper", "copycat", "extra_welcome", "unfinished", "faulty"}
    assert "hunter2" not in played.stderr


def test_a_disabled_plugin_is_not_loaded_and_a_misspelt_name_is_pointed_out(run):
    played = run("play", stdin="help\n", disabled_plugins="crashing hello super-fantasy ratngs")
    assert "Welcome to the Dungeon" in played.stdout
    assert not any(gone in played.stdout for gone in ("Super Fantasy", "Greet"))
    assert "plugin crashing" not in played.stderr
    assert "DELVEBOT_DISABLED_PLUGINS names ratngs" in played.stderr
