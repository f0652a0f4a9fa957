"""Each reference table lists exactly what exists."""

import inspect
import re
from importlib import import_module
from importlib.metadata import distribution

import click
import pytest

from delvebot._cli import main
from delvebot._commands.registry import summaries
from delvebot._contracts.hooks import Hooks
from delvebot._contracts.storage import Storage
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from scripts import reference
from tests.docs.manual import DOCS, PAGES, ROOT, code, rows, section

OWN_PLUGINS = distribution("delvebot").entry_points.select(group="delvebot").names


def listed(page, first_heading):
    return rows((DOCS / page).read_text("utf-8"), first_heading)


def declared_settings():
    """Those of every class in the source, so that a new plugin's cannot be left out."""
    fields = {}
    for folder in (ROOT / "core", ROOT / "plugins", ROOT / "transports"):
        for file in folder.rglob("*.py"):
            for name in re.findall(r"^class (\w+)\(Settings\)", file.read_text("utf-8"), re.M):
                module = ".".join(file.relative_to(folder).with_suffix("").parts)
                fields |= getattr(import_module(module), name).model_fields
    assert fields.keys() > Config.model_fields.keys()
    return {f"DELVEBOT_{name.upper()}": field for name, field in fields.items()}


def compose_settings():
    read = re.findall(r"(?<!\$)\$\{(\w+)", (ROOT / "docker-compose.yml").read_text("utf-8"))
    return {*read, "COMPOSE_PROFILES"} - declared_settings().keys()


def as_written(default):
    if isinstance(default, bool):
        return "`on`" if default else "`off`"
    if isinstance(default, tuple):
        return "`{}:{}`".format(*default)
    return f"`{default}`" if default or default == 0 else ""


def test_every_setting_is_listed_once_with_its_default(monkeypatch):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    defaults = dict.fromkeys(compose_settings(), "") | {
        name: as_written(field.get_default(call_default_factory=True))
        for name, field in declared_settings().items()
    }
    found = [(code(name)[0], default) for name, default, _what in listed("settings.md", "Setting")]
    assert sorted(found) == sorted(defaults.items())


def test_the_manual_and_the_example_env_name_only_settings_that_exist():
    # Plugin authors' pages also name the examples' settings.
    pages = [page for page in PAGES if not page.name.startswith(("writing-a-", "hooks"))]
    known = declared_settings().keys() | compose_settings()
    for file in (ROOT / ".env.example", *pages):
        assert set(re.findall(r"DELVEBOT_\w+", file.read_text("utf-8"))) <= known, file.name


def test_every_chat_command_is_listed_once():
    names = [use.split()[0] for row in listed("chat.md", "Command") for use in code(row[0])]
    assert sorted(names) == sorted(summaries(Plugins.installed(OWN_PLUGINS.__contains__)))


def test_every_command_line_is_listed_once_with_its_options():
    uses = [code(row[0])[0] for row in rows(section(DOCS / "running.md", "Commands"), "Command")]
    found = [(use.split()[1], re.findall(r"--[\w-]+", use)) for use in uses]
    assert sorted(found) == sorted(
        (name, [each.opts[0] for each in command.params if isinstance(each, click.Option)])
        for name, command in main.commands.items()
    )


def test_every_shipped_plugin_is_listed():
    names = [name for row in listed("plugins.md", "Name") for name in code(row[0])]
    assert sorted(names) == sorted(OWN_PLUGINS)


@pytest.mark.parametrize(
    ("heading", "contract", "awaited"), [("Hook", Hooks, "async "), ("Method", Storage, "await ")]
)
def test_every_hook_and_storage_method_is_listed_with_its_arguments(heading, contract, awaited):
    def call(name, function):
        arguments = ", ".join(list(inspect.signature(function).parameters)[1:])
        return f"{awaited * inspect.iscoroutinefunction(function)}{name}({arguments})"

    calls = [call(name, it) for name, it in vars(contract).items() if not name.startswith("_")]
    found = [code(row[0])[0].replace("=None", "") for row in listed("hooks.md", heading)]
    assert sorted(found) == sorted(calls)


def test_the_reference_page_is_what_the_code_says():
    assert reference.PAGE.read_text() == reference.page(), "python -m scripts.reference"
