"""Every text is translated, and the check that says so notices each kind of fault."""

import pytest
from click.testing import CliRunner

from delvebot._setup.plugins import Plugins
from delvebot._words.languages import languages
from scripts import translations
from scripts.translations import extract, faults, packages, update

SOURCE = """
# Translators: a greeting
# at the door.
_("Hello, {name}!", name=pgettext("guest", "stranger"))
ngettext("{n} die for {hero}", "{n} dice for {hero}", count, hero=hero)
"""
TRANSLATED = {
    'msgid "Hello, {name}!"\nmsgstr "': "¡Hola, {name}!",
    'msgid "stranger"\nmsgstr "': "forastero",
    'msgstr[0] "': "Un dado para {hero}",
    'msgstr[1] "': "{n} dados para {hero}",
    'msgid "Pot Lid"\nmsgstr "': "Tapa",
}


@pytest.fixture
def package(tmp_path):
    """With a whole Spanish catalogue."""
    package = tmp_path / "plugins/delvebot_toy"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text(SOURCE)
    (package / "items.toml").write_text('[[items]]\nid = "lid"\nname = """Pot\nLid"""')
    update(package, "es")
    for before, words in TRANSLATED.items():
        edit(package, "locale/es.po", before, before + words)
    assert list(faults(package, "es")) == []
    return package


def edit(package, file, old, new):
    text = (package / file).read_text("utf-8")
    assert old in text
    (package / file).write_text(text.replace(old, new), "utf-8")


def catalogue(package):
    return (package / "locale/es.po").read_text("utf-8")


def test_the_bot_speaks_english_spanish_and_hungarian():
    assert {"en", "es", "hu"} <= set(languages())


@pytest.mark.parametrize("folder", packages(), ids=lambda folder: folder.name)
def test_no_translation_is_missing_stale_fuzzy_or_has_other_placeholders(folder, translation):
    assert list(faults(folder, translation)) == [], f"Run scripts/translations {translation}"


def test_every_game_is_in_a_package_that_is_checked():
    checked = {folder.name for folder in packages()}
    assert {game.title.package for game in Plugins.installed().games.values()} <= checked


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("locale/es.po", "forastero", "", ["missing"]),
        ("locale/es.po", "{n} dados para {hero}", "", ["missing"]),
        ("__init__.py", "ngettext(", '_("New"), ngettext(', ["missing"]),
        ("__init__.py", "Hello", "Hi", ["missing", "stale"]),
        ("__init__.py", '"guest"', '"host"', ["missing", "stale"]),
        ("items.toml", "Lid", "Hat", ["missing", "stale"]),
        ("items.toml", "name", "icon", ["stale"]),
        ("__init__.py", "{n} dice", "{n} cubes", ["stale"]),
        ("locale/es.po", 'msgid "Pot Lid"', '#, fuzzy\nmsgid "Pot Lid"', ["fuzzy"]),
        ("locale/es.po", "Hola, {name}", "Hola, {nombre}", ["placeholders"]),
        ("locale/es.po", "Hola, {name}", "Hola", ["placeholders"]),
        ("locale/es.po", "Hola, {name}", "Hola, {name", ["placeholders"]),
        ("locale/es.po", "Tapa", "Tapa {n}", ["placeholders"]),
        ("locale/es.po", "{n} dados", "dados", ["placeholders"]),
        ("locale/es.po", "dado para {hero}", "dado", ["placeholders"]),
    ],
)
def test_the_check_notices(package, file, old, new, expected):
    edit(package, file, old, new)
    assert [fault.partition(":")[0] for fault in faults(package, "es")] == expected


def test_a_note_for_translators_and_the_file_are_extracted(package):
    greeting = extract(package)["Hello, {name}!"]
    assert greeting.auto_comments == ["Translators: a greeting at the door."]
    assert "#: __init__.py\n" in catalogue(package)


def test_an_update_keeps_translations_and_drops_those_of_texts_that_are_gone(package):
    before = catalogue(package)
    update(package, "es")
    assert catalogue(package) == before
    edit(package, "__init__.py", "Hello,", "Hello there,")
    update(package, "es")
    assert "Hola" not in catalogue(package)
    assert list(faults(package, "es")) == ["missing: 'Hello there, {name}!'"]


def test_the_command_fails_on_a_fault_and_its_check_changes_nothing(package, monkeypatch):
    monkeypatch.setattr(translations, "ROOT", package.parent.parent)
    run, before = CliRunner().invoke, catalogue(package)
    assert run(translations.main, ["es", "--check"]).exit_code == 0
    edit(package, "items.toml", "Lid", "Hat")
    result = run(translations.main, ["es", "--check"])
    assert result.exit_code == 1
    assert "plugins/delvebot_toy/locale/es.po: missing: 'Pot Hat'" in result.output
    assert catalogue(package) == before
    assert "two-letter code" in run(translations.main, ["klingon"]).output
