"""The README and docs/, read as Markdown."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def section(page, heading):
    """From a second-level heading to the next."""
    return page.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(text, first_heading):
    """The cells of each row, in every table that has this first column."""
    tables = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n?)+)", text, re.MULTILINE)
    lines = [line for table in tables for line in table.splitlines()]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def code(text):
    return re.findall(r"`([^`]+)`", text)


def links(page):
    """The words and the target of each link and picture."""
    for block in blocks(page):
        parts = block.children or [block]
        for place, part in enumerate(parts):
            if part.type == "link_open":
                yield parts[place + 1].content, part.attrs["href"]
            elif part.type == "image":
                yield part.content, part.attrs["src"]
            elif part.type in ("html_inline", "html_block"):
                yield from (("", to) for to in re.findall(r'(?:src|href)="(.*?)"', part.content))


def anchors(page):
    """As GitHub makes them of headings."""
    parsed = blocks(page)
    headings = [
        parsed[n + 1].content for n, block in enumerate(parsed) if block.type == "heading_open"
    ]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
