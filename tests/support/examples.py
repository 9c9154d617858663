"""The conversations in the docs: `chat` blocks, in which a line such as `> /demo` or `Ann> /demo` is typed."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TYPED = re.compile(r"^(\w*)> (.*)\n", re.MULTILINE)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def exchanges(page):
    """Who typed what, and the reply that the page shows."""
    for block in blocks(page, "chat"):
        parts = TYPED.split(block)[1:]
        yield from zip(parts[::3], parts[1::3], map(str.rstrip, parts[2::3]), strict=True)


def as_printed(shown):
    buttons = [" ".join(f"[{button.label}]" for button in row) for row in shown.card.buttons]
    return "\n".join([shown.text, *buttons])


def speakers(world):
    names = ("Ann", "Bob", "Cat")
    return {"": world.person("You")} | dict(zip(names, world.group(*map(world.person, names)), strict=True))
