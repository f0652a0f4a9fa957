"""The public API as text. `python -m tests.promise.public_api` pins a change to it.

It is read from the source, since `inspect` words signatures differently in each Python.
"""

import ast
from importlib import import_module
from pathlib import Path

from delvebot._cli import main
from delvebot._commands.registry import summaries
from delvebot._setup.plugins import Plugins
from scripts.reference import PACKAGES, definition, name_of

PINNED = Path(__file__).with_name("public_api.txt")


def described():
    lines = []
    for package in PACKAGES:
        for name in import_module(package).__all__:
            lines += _lines(package, definition(package, name))
    lines += _lines("hook", definition("delvebot._contracts.hooks", "Hooks"))
    for name, command in main.commands.items():
        lines.append(" ".join(["delvebot", name, *(o for p in command.params for o in p.opts)]))
    return lines + [f"chat command {name}" for name in summaries(Plugins.installed())]


def _lines(owner, node):
    marks = "".join(f"@{ast.unparse(mark)} " for mark in getattr(node, "decorator_list", ()))
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
        yield f"{owner}: {marks}class {node.name}({bases})"
        for member in node.body:
            if not name_of(member).startswith(("_", "test_")) or name_of(member) == "__init__":
                yield from _lines(f"{owner}.{node.name}", member)
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        kind = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
        returns = ast.unparse(node.returns)
        yield f"{owner}: {marks}{kind} {node.name}({ast.unparse(node.args)}) -> {returns}"
    else:
        yield f"{owner}: {ast.unparse(node)}"


if __name__ == "__main__":
    PINNED.write_text("\n".join(described()) + "\n")
