import ast
import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.manual import DOCS, PAGES, README, anchors, links, section


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    def resolves(link):
        target = page.parent / unquote(link.path) if link.path else page
        anchor = unquote(link.fragment)
        return target.exists() and (not anchor or anchor in anchors(target))

    found = [urlsplit(target) for _words, target in links(page)]
    assert [link.geturl() for link in found if not (link.scheme or resolves(link))] == []


def test_the_readme_lists_every_page():
    table = section(README, "Manual")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in table] == []


def test_the_move_is_followed_through_functions_that_exist():
    named = [(name, to) for name, to in links(DOCS / "architecture.md") if to.endswith(".py")]
    assert named
    for name, file in named:
        scope = ast.parse((DOCS / file).read_text("utf-8"))
        for part in name.split("."):
            scope = next((node for node in scope.body if getattr(node, "name", "") == part), None)
            assert scope, f"{file} has no {name}"


def test_the_architecture_accounts_for_every_module_of_the_core():
    core = README.parent / "core" / "delvebot"
    rows = re.findall(r"^\| `(\w+)` \|(.*)", (DOCS / "architecture.md").read_text("utf-8"), re.M)
    listed = {
        f"{package}/{name}.py" for package, row in rows for name in re.findall(r"`(\w+)`", row)
    }
    modules = {path.relative_to(core).as_posix() for path in core.rglob("*.py")}
    assert listed - {"_cli/delvebot.py"} == {name for name in modules if "__init__" not in name}
