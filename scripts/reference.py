"""Writes docs/reference.md from the public API's source: `python -m scripts.reference`."""

import ast
import copy
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
PACKAGES = (
    "delvebot",
    "delvebot.testing.games",
    "delvebot.testing.plugins",
    "delvebot.testing.transports",
)
_INTRO = """# Reference

Every public name, made from the code by `python -m scripts.reference`.
[Hooks](hooks.md) says how they fit together.
"""


def definition(module: str, name: str) -> ast.stmt:
    """From the source, since `inspect` words signatures differently in each Python."""
    for node in ast.parse(Path(str(import_module(module).__file__)).read_text()).body:
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return definition(str(node.module), name)
        if name_of(node) == name:
            return node
    raise LookupError(f"{module} does not define {name}")


def name_of(node: ast.stmt) -> str:
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return str(getattr(node, "name", None) or getattr(target, "id", "_"))


def page() -> str:
    parts = [_INTRO]
    for package in PACKAGES:
        parts.append(f"## `{package}`\n")
        for name in import_module(package).__all__:
            parts.append(f"### {name}\n\n{_block(definition(package, name))}")
    parts.append(f"## Hooks\n\n{_block(definition('delvebot._contracts.hooks', 'Hooks'))}")
    return "\n".join(parts)


def _block(node: ast.stmt) -> str:
    outline = "\n".join(_outline(node))
    return f"```python\n{outline}\n```\n"


def _outline(node: ast.stmt) -> Iterator[str]:
    """Signatures and docstrings, without bodies or private members."""
    if not isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        yield _quoted(node) if isinstance(node, ast.Expr) else ast.unparse(node)
        return
    head = copy.copy(node)
    head.body = [ast.Pass()]
    kept = ("abstractmethod", "classmethod", "property")
    head.decorator_list = [mark for mark in node.decorator_list if ast.unparse(mark) in kept]
    yield from ast.unparse(head).splitlines()[:-1]
    members = node.body[:1] if ast.get_docstring(node) else []
    if isinstance(node, ast.ClassDef):
        for before, member in pairwise(node.body):
            if _is_public(before if isinstance(member, ast.Expr) else member):
                members.append(member)
    inner = [line for member in members for line in _outline(member)] or ["..."]
    yield from (f"    {line}" for line in inner)


def _quoted(docstring: ast.Expr) -> str:
    words = " ".join(ast.literal_eval(docstring.value).split())
    return f'"""{words}"""'


def _is_public(member: ast.stmt) -> bool:
    name = name_of(member)
    return name == "__init__" or not name.startswith(("_", "test_"))


if __name__ == "__main__":
    PAGE.write_text(page())
