"""The public API as text. `python -m tests.promise.public_api` pins an addition to it.

It is read from the source, since `inspect` words signatures differently in each Python.
"""

import ast
from importlib import import_module
from pathlib import Path

from delvebot._cli import main
from delvebot._commands.registry import summaries
from delvebot._setup.plugins import Plugins

PINNED = Path(__file__).with_name("public_api.txt")


def described():
    lines = []
    for package in ("delvebot", "delvebot.testing.games", "delvebot.testing.transports"):
        for name in import_module(package).__all__:
            lines += _lines(package, _definition(package, name))
    lines += _lines("hook", _definition("delvebot._contracts.hooks", "Hooks"))
    for name, command in main.commands.items():
        lines.append(" ".join(["delvebot", name, *(o for p in command.params for o in p.opts)]))
    return lines + [f"chat command {name}" for name in summaries(Plugins.installed())]


def _definition(module, name):
    for node in ast.parse(Path(import_module(module).__file__).read_text()).body:
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return _definition(node.module, name)
        if _name(node) == name:
            return node
    raise LookupError(f"{module} does not define {name}")


def _name(node):
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return getattr(node, "name", None) or getattr(target, "id", "_")


def _lines(owner, node):
    marks = "".join(f"@{ast.unparse(mark)} " for mark in getattr(node, "decorator_list", ()))
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
        yield f"{owner}: {marks}class {node.name}({bases})"
        for member in node.body:
            if not _name(member).startswith(("_", "test_")) or _name(member) == "__init__":
                yield from _lines(f"{owner}.{node.name}", member)
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        kind = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
        returns = ast.unparse(node.returns)
        yield f"{owner}: {marks}{kind} {node.name}({ast.unparse(node.args)}) -> {returns}"
    else:
        yield f"{owner}: {ast.unparse(node)}"


if __name__ == "__main__":
    PINNED.write_text("\n".join(described()) + "\n")
