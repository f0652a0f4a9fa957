"""Keeps each package's `locale/<language>.po` in step with the texts in its source."""

import ast
import tomllib
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from string import Formatter

import click
from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent

_MARKERS = {"_": 1, "gettext": 1, "ngettext": 2, "pgettext": 2}  # And how many texts each takes.
_TOML_KEYS = ("name", "blurb", "title", "briefing", "rumour", "victory")
_NOTE = "Translators:"
# Babel gives Hungarian one form, though its verbs have two, and Spanish a third for millions.
_PLURALS = dict.fromkeys(("hu", "es"), "nplurals=2; plural=(n != 1);")
_HEADER = """\
# {name} for {package}. The translation is model-made, and no native speaker has checked it.
msgid ""
msgstr ""
"Project-Id-Version: {package}\\n"
"Language: {language}\\n"
"Plural-Forms: {plurals}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def packages() -> list[Path]:
    homes = ("core", "plugins", "transports")
    own = [path.parent for home in homes for path in sorted((ROOT / home).glob("*/__init__.py"))]
    return [*own, *(path.parent for path in sorted(ROOT.glob("examples/*/*/locale")))]


def extract(package: Path) -> Catalog:
    """Every text of a package, in the order of its source."""
    texts = Catalog()
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.toml")]):
        source = path.read_text("utf-8")
        for text in _marked(source) if path.suffix == ".py" else _content(tomllib.loads(source)):
            text.locations = [(path.relative_to(package).as_posix(), 0)]
            texts[text.id] = text
    return texts


def update(package: Path, language: str) -> None:
    if not len(texts := extract(package)):
        return
    held = _held(package, language)
    plurals = _PLURALS.get(language) or str(get_plural(language))
    name = Locale(language).english_name
    header = _HEADER.format(name=name, package=package.name, language=language, plurals=plurals)
    updated = read_po(BytesIO(header.encode()))
    for text in _entries(texts):
        if (old := held.get(text.id, text.context)) and old.id == text.id:
            text.string, text.user_comments = old.string, old.user_comments
            text.flags |= old.flags & {"fuzzy"}
        updated[text.id] = text
    write_po(body := BytesIO(), updated, width=0, omit_header=True, include_lineno=False)
    path = _path(package, language)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def faults(package: Path, language: str) -> Iterator[str]:
    texts, held = extract(package), _held(package, language)
    for text in _entries(texts):
        entry = held.get(text.id, text.context)
        if not entry or not all(_forms(entry.string)):
            yield f"missing: {_quoted(text)}"
        elif entry.id != text.id:
            yield f"stale: {_quoted(entry)}"
        elif entry.fuzzy:
            yield f"fuzzy: {_quoted(entry)}"
        elif not _placeholders_match(entry):
            yield f"placeholders: {_quoted(entry)}"
    for entry in (*_entries(held), *held.obsolete.values()):
        if not texts.get(entry.id, entry.context):
            yield f"stale: {_quoted(entry)}"


def _marked(source: str) -> Iterator[Message]:
    """Babel's own extractor loses a call that is an argument of another."""
    lines = [line.strip() for line in source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        marker = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        given = call.args[: _MARKERS.get(marker, 0)]
        words = [str(each.value) for each in given if isinstance(each, ast.Constant)]
        if len(words) == _MARKERS.get(marker):
            context = words.pop(0) if marker == "pgettext" else None
            notes = _notes(lines[: call.lineno - 1])
            text = tuple(words) if marker == "ngettext" else words[0]
            yield Message(text, context=context, auto_comments=notes)


def _notes(lines_above: list[str]) -> list[str]:
    comments = list(takewhile(lambda line: line.startswith("#"), reversed(lines_above)))
    note = " ".join(line.lstrip("# ") for line in reversed(comments)).partition(_NOTE)[2]
    return [_NOTE + note] if note else []


def _content(value: object, key: str = "", table: str = "mission") -> Iterator[Message]:
    if isinstance(value, dict):
        for inner, part in value.items():
            yield from _content(part, inner, key or table)
    elif isinstance(value, list):
        for part in value:
            yield from _content(part, key, table)
    elif isinstance(value, str) and key in _TOML_KEYS:
        text = " ".join(value.split()).replace("{", "{{").replace("}", "}}")
        yield Message(text, auto_comments=[f"{table}: {key}"])


def _placeholders_match(entry: Message) -> bool:
    """Any form of a plural may give the count, and the first may spell it out."""
    english = _fields(_forms(entry.id)[-1])
    count = {"n"} if entry.pluralizable else set()
    try:
        first, *others = map(_fields, _forms(entry.string))
    except ValueError:  # A stray brace.
        return False
    return first - count == english - count and all(
        english <= fields <= english | count for fields in others
    )


def _fields(template: str) -> set[str]:
    return {field for _text, field, *_format in Formatter().parse(template) if field is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _quoted(entry: Message) -> str:
    return repr(_forms(entry.id)[0]) + (f" ({entry.context})" if entry.context else "")


def _entries(catalog: Catalog) -> list[Message]:
    return [entry for entry in catalog if entry.id]


def _path(package: Path, language: str) -> Path:
    return package / "locale" / f"{language}.po"


def _held(package: Path, language: str) -> Catalog:
    path = _path(package, language)
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True) if path.exists() else Catalog()


@click.command()
@click.argument("language")
@click.option("--check", is_flag=True, help="Change nothing, and list what is wrong.")
def main(language: str, check: bool) -> None:
    """Create or update every package's catalogue for LANGUAGE, a code such as hu."""
    if language == "en" or len(language) != 2 or not localedata.exists(language):
        raise click.UsageError("Give the two-letter code of a language other than English.")
    found = 0
    for package in packages():
        if not check:
            update(package, language)
        for fault in faults(package, language):
            found += 1
            if check:
                click.echo(f"{_path(package, language).relative_to(ROOT)}: {fault}")
    click.echo(f"Entries that need work: {found}.")
    raise SystemExit(check and found > 0)


if __name__ == "__main__":
    main(prog_name="scripts/translations")
